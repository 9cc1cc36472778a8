// Light or dark: the system's, until the reader picks one.

const THEME_KEY = "evc-theme";

// A browser may deny a page its storage. The choice then lasts for one visit.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

document.documentElement.dataset.theme = withStorage((storage) => storage.getItem(THEME_KEY)) ?? "";
byId("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;

  dataset.theme = dark ? "light" : "dark";
  withStorage((storage) => storage.setItem(THEME_KEY, dataset.theme));
});
