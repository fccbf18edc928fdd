import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "partygames.settings")
pages = get_asgi_application()

# These import models, which Django has only now loaded.
from partygames.web import gate  # noqa: E402
from partygames.web.consumers import ScreenConsumer  # noqa: E402

sockets = URLRouter(
    [
        re_path(r"^(?P<code>[^/]+)/(?P<screen>phone|table|host)/socket$", ScreenConsumer.as_asgi()),
        re_path(r"", gate.refuse),
    ]
)
application = gate.Gate(ProtocolTypeRouter({"http": pages, "websocket": sockets}))
