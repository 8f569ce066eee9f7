// The theme that the system asks for. The first that matches counts.
export const THEMES = {
  contrast: matchMedia("(prefers-contrast: more), (forced-colors: active)"),
  light: matchMedia("(prefers-color-scheme: light)"),
};

export const preferredTheme = () => Object.keys(THEMES).find((name) => THEMES[name].matches) ?? "dark";
