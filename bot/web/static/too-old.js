// Not a module, and in plain old syntax, so that it runs where the rest can't.

// iOS 15.4 and WebView 105 are the first to have both.
if (!(window.HTMLDialogElement && window.CSS && CSS.supports("selector(:has(*))"))) {
  document.documentElement.className = "too-old";
}
