// A browser that skips these loses only speed, its focus ring's style, and full screen.
const features = ["properties.contain", "selectors.focus-visible", "selectors.fullscreen"];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: { "plugin/browser-compat": [true, { allow: { features, partialImplementation: true } }] },
};
