// Fan Tan's tile in JupyterLab's launcher.
// JupyterLab loads an extension as a container with `init` and `get`. A bundler usually writes
// that, but one tile needs only these lines.
{
  const NAME = "Fan Tan";
  const COMMAND = "fantan-edu:open";
  const CARD = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 52 52">
    <rect x="7" y="1" width="38" height="50" rx="5" fill="#fff" stroke="#8b94a3"/>
    <path d="M13 9h12l-7 18" fill="none" stroke="#cf2233" stroke-width="4" stroke-linejoin="round"/>
    <path d="M32 24l9 11-9 11-9-11z" fill="#cf2233"/></svg>`;

  /** @type {Record<string, Record<string, {get: () => Promise<() => any>}>>} */
  let sharedByVersion = {};

  /** JupyterLab's own copy of one of its packages. @param {string} name */
  const shared = async (name) => {
    const copies = Object.values(sharedByVersion[name]);
    return (await copies[0].get())();
  };

  const plugin = async () => {
    const { ILauncher } = await shared("@jupyterlab/launcher");
    const { LabIcon } = await shared("@jupyterlab/ui-components");
    return {
      id: "fantan-edu:tile",
      autoStart: true,
      optional: [ILauncher],
      /** @param {any} lab @param {any} launcher */
      activate(lab, launcher) {
        const start = `${lab.serviceManager.serverSettings.baseUrl}fantan/`;
        lab.commands.addCommand(COMMAND, {
          label: NAME,
          icon: new LabIcon({ name: "fantan-edu:card", svgstr: CARD }),
          execute: () => void window.open(start, "_blank", "noopener"),
        });
        launcher?.add({ command: COMMAND, category: NAME, categoryRank: -1 });
      },
    };
  };

  const page = /** @type {any} */ (window);
  page._JUPYTERLAB ??= {};
  page._JUPYTERLAB["fantan-edu"] = {
    /** @param {typeof sharedByVersion} scope */
    init(scope) {
      sharedByVersion = scope;
    },
    async get() {
      const made = await plugin();
      return () => ({ __esModule: true, default: made });
    },
  };
}
