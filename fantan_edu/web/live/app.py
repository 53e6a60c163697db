"""The live class's routes: the teacher's pages and every pupil's."""

import asyncio

from tornado.web import Application, RedirectHandler

from fantan_edu.web.handlers.files import LESSON_ROUTES, PRINT_ROUTE, STATIC_ROUTE, mounted
from fantan_edu.web.live import (
    class_report,
    pool_pages,
    pupil_pages,
    teacher_pages,
    teacher_sockets,
)
from fantan_edu.web.live.actions import ActionHandler
from fantan_edu.web.live.auth import PupilHandler, TeacherHandler
from fantan_edu.web.live.limits import MAX_MESSAGE_BYTES
from fantan_edu.web.live.poll_socket import PollSocket
from fantan_edu.web.live.school import School
from fantan_edu.web.live.sockets import Sockets

_PING_SECONDS = 10


def class_application(school: School, stopping: asyncio.Event) -> Application:
    return Application(
        [
            (r"/teacher", RedirectHandler, {"url": "/teacher/"}),
            (r"/teacher/(|projector|list|cards)", teacher_pages.PageHandler),
            (r"/teacher/dialog/(\w+)", teacher_pages.DialogHandler),
            (r"/teacher/report", class_report.ClassReportHandler),
            (r"/teacher/report\.csv", class_report.CsvHandler),
            (r"/teacher/guide/(.*)", teacher_pages.ClassGuideHandler),
            *mounted("/teacher/", TeacherHandler, [STATIC_ROUTE, PRINT_ROUTE, *LESSON_ROUTES]),
            (r"/teacher/socket", teacher_sockets.TilesSocket),
            (r"/teacher/play", teacher_pages.TrialHandler),
            (r"/teacher/table", teacher_sockets.TrialSocket),
            (r"/teacher/poll", PollSocket),
            (r"/teacher/experiment", pool_pages.ExperimentPage),
            (r"/teacher/experiment/news", pool_pages.ExperimentNews),
            (r"/teacher/([\w-]+)", ActionHandler),
            (r"/(\d+)/socket", pupil_pages.PupilSocket),
            *mounted(r"/\d+/", PupilHandler, [STATIC_ROUTE, *LESSON_ROUTES]),
            (r"/([^/]*)/?", pupil_pages.PupilPageHandler),
        ],
        school=school,
        sockets=Sockets(),
        stopping=stopping,
        compress_response=True,
        websocket_max_message_size=MAX_MESSAGE_BYTES,
        websocket_ping_interval=_PING_SECONDS,
    )
