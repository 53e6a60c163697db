import compat from "eslint-plugin-compat";

// Without full screen the property is only undefined, which is read as "not full screen".
const settings = { lintAllEsApis: true, polyfills: ["document.fullscreenElement"] };

export default [compat.configs["flat/recommended"], { settings }];
