// Sets data-theme, which chooses the colours: by ?theme= if that is light or dark, or else by the system.
// A frame needs the query, as a blog can be dark on a light system.
(() => {
  const asked = new URLSearchParams(location.search).get("theme");
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  function applyTheme() {
    const theme = asked === "light" || asked === "dark" ? asked : systemIsDark.matches ? "dark" : "light";
    document.documentElement.dataset.theme = theme;
    const barColour = document.querySelector("meta[name=theme-color]");
    barColour.content = barColour.dataset[theme];
  }

  applyTheme();
  systemIsDark.addEventListener("change", applyTheme);
})();
