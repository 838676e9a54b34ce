// This must run where the page's own scripts cannot, so it is a plain script. docs/reference/page.md names the oldest browsers.
if (
  !(window.Intl && Intl.Segmenter && Array.prototype.toSorted && CSS.supports("color", "color-mix(in srgb, red, red)"))
) {
  document.getElementById("too-old").removeAttribute("hidden");
}
