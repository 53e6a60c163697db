"""A JupyterHub on loopback whose users are separate Unix users, known only by their numbers."""

import json
import os
from pathlib import Path

from jupyterhub.spawner import SimpleLocalProcessSpawner

school = json.loads(Path("school.json").read_text(encoding="utf-8"))


class NumberedUsers(SimpleLocalProcessSpawner):
    def make_preexec_fn(self, name):
        def become():
            number, *groups = school["users"][name]
            os.setgroups(groups)
            os.setgid(number)
            os.setuid(number)
            os.chdir(self.home_dir)

        return become

    def get_args(self):
        return school["arguments"].get(self.user.name, [])


hub = get_config()  # noqa: F821
hub.JupyterHub.bind_url = f"http://127.0.0.1:{school['ports'][0]}/school/"
hub.JupyterHub.hub_bind_url = f"http://127.0.0.1:{school['ports'][1]}"
hub.ConfigurableHTTPProxy.api_url = f"http://127.0.0.1:{school['ports'][2]}"
hub.JupyterHub.authenticator_class = "dummy"
hub.Authenticator.allowed_users = set(school["users"])
hub.JupyterHub.spawner_class = NumberedUsers
hub.NumberedUsers.home_dir_template = str(Path("home/{username}").absolute())
hub.Spawner.env_keep = ["PATH", "PYTHONPYCACHEPREFIX"]
hub.Spawner.http_timeout = 120
# JupyterLab's own calls to the internet are no part of this test.
hub.Spawner.cmd = ["jupyterhub-singleuser", "--LabApp.extension_manager=readonly"]

# All that Fan Tan asks of an administrator, and only for the class's report.
hub.Spawner.environment = {"FANTAN_CLASS_FOLDER": str(Path("class").absolute())}
