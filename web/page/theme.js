import { find } from "./site.js";

/**
 * Keeps data-theme, which chooses the colours, at ?theme= if that is light or dark, or else at the system's.
 * A frame needs the query, as a blog can be dark on a light system.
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
