import { find } from "./site.js";

/**
 * Sets data-theme, which chooses the colours. It follows the system, unless the address has ?theme=light or
 * ?theme=dark. A blog that embeds the page needs that choice, as the blog can be dark on a light system.
 */
export function followTheme() {
  const asked = new URLSearchParams(location.search).get("theme");
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const barColour = find(document, "meta[name=theme-color]", HTMLMetaElement);

  function applyTheme() {
    const systemTheme = systemIsDark.matches ? "dark" : "light";
    const theme = asked === "light" || asked === "dark" ? asked : systemTheme;
    document.documentElement.dataset.theme = theme;
    barColour.content = barColour.dataset[theme] ?? "";
  }

  applyTheme();
  systemIsDark.addEventListener("change", applyTheme);
}
