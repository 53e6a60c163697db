// Fan Tan's tile in JupyterLab's launcher, and the link by which Reset knows of unsaved edits.
// JupyterLab loads an extension as a container with `init` and `get`. A bundler usually writes
// that, but two small plugins need only these lines.
{
  const NAME = "Fan Tan";
  const COMMAND = "fantan-edu:open";
  const LESSON = /(^|\/)lessons\/\w+\.ipynb$/;
  const RECONNECT_MS = 2000;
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

  const tile = async () => {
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

  /** Tells the server which lessons have unsaved edits, and saves or reloads one when asked. */
  const unsavedEdits = {
    id: "fantan-edu:unsaved-edits",
    autoStart: true,
    /** @param {any} lab */
    activate(lab) {
      const settings = lab.serviceManager.serverSettings;
      /** @type {Set<any>} */
      const documents = new Set();
      /** @type {WebSocket | undefined} */
      let socket;

      const report = () => {
        const lessons = [...documents].filter((each) => LESSON.test(each.path));
        if (!socket && lessons.length) connect();
        if (socket?.readyState !== WebSocket.OPEN) return;
        const unsaved = lessons.filter((each) => each.isReady && each.model.dirty);
        socket.send(JSON.stringify(unsaved.map((each) => each.path)));
      };

      const connect = () => {
        const query = settings.appendToken ? `?token=${encodeURIComponent(settings.token)}` : "";
        socket = new WebSocket(`${settings.wsUrl}fantan/lab-tab${query}`);
        socket.onopen = report;
        socket.onmessage = (event) => {
          const { action, path } = JSON.parse(event.data);
          for (const each of documents) {
            if (each.path !== path) continue;
            if (action === "save" && each.model.dirty) each.save();
            if (action === "reload" && !each.model.dirty) each.revert();
          }
        };
        socket.onclose = () => {
          socket = undefined;
          setTimeout(report, RECONNECT_MS);
        };
      };

      /** @param {any} _widget @param {any} context */
      const createNew = (_widget, context) => {
        if (documents.has(context)) return;
        documents.add(context);
        context.ready.then(report);
        context.pathChanged.connect(report);
        context.model.stateChanged.connect(report);
        context.disposed.connect(() => {
          documents.delete(context);
          report();
        });
      };
      for (const factory of ["Notebook", "Editor"]) {
        lab.docRegistry.addWidgetExtension(factory, { createNew });
      }
    },
  };

  const page = /** @type {any} */ (window);
  page._JUPYTERLAB ??= {};
  page._JUPYTERLAB["fantan-edu"] = {
    /** @param {typeof sharedByVersion} scope */
    init(scope) {
      sharedByVersion = scope;
    },
    async get() {
      const made = [await tile(), unsavedEdits];
      return () => ({ __esModule: true, default: made });
    },
  };
}
