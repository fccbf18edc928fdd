from django.urls import path, re_path

from partygames.web import operator, polling, problems, views

_ROOM = r"^(?P<code>[^/]+)"
_SCREEN = _ROOM + r"/(?P<screen>phone|table|host)"

urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", operator.health),
    path("new", views.new_room, name="new"),
    path("owner/<token>", operator.take_back),
    re_path(_ROOM + r"/?$", views.phone),
    re_path(_ROOM + r"/table/?$", views.table),
    re_path(_ROOM + r"/host/?$", views.host),
    re_path(_ROOM + r"/summary$", views.summary),
    re_path(_ROOM + r"/rescue$", views.ask_for_seat),
    re_path(_SCREEN + r"/poll$", polling.poll),
    re_path(_SCREEN + r"/tap$", polling.tap),
]

handler400 = problems.bad_request
handler404 = problems.not_found
handler500 = problems.server_error
