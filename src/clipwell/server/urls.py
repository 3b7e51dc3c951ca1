"""Every route. All but those marked `login_not_required` need an account, and the API checks its own."""

from django.contrib.auth.decorators import login_not_required
from django.urls import path

from clipwell.server import errors
from clipwell.server.api import root
from clipwell.server.views import (
    account,
    admin,
    api_docs,
    auth,
    boards,
    columns,
    extension,
    extractions,
    feeds,
    imports,
    learned,
    library,
    live,
    picker,
    site_logins,
    status,
    steps,
    watching,
)

api_urls = root.api.urls
for route in api_urls[0]:
    login_not_required(route.callback)  # type: ignore[type-var]

urlpatterns = [
    path("", library.library_page, name="library"),
    path("deleted", library.deleted_page, name="deleted"),
    path("clips", library.act_on_many, name="clips"),
    path("clips/<int:clip_id>", library.clip_page, name="clip"),
    path("clips/<int:clip_id>/thumbnail", library.thumbnail, name="thumbnail"),
    path("clips/<int:clip_id>/view", library.clip_view, name="clip-view"),
    path("clips/<int:clip_id>/live", live.live_page, name="live"),
    path("clips/<int:clip_id>/versions/<int:version_id>", live.version_view, name="version"),
    path("clips/<int:clip_id>/more", watching.more_like_page, name="more-like"),
    path("clips/<int:clip_id>/extract", extractions.extract_page, name="extract"),
    path("extractions/<int:extraction_id>", extractions.extraction_page, name="extraction"),
    path("watching", watching.watching_page, name="watching"),
    path("alerts", live.alerts_page, name="alerts"),
    path("feeds/<str:key>", feeds.alerts_feed, name="feed"),
    path("watches/<str:key>/feed", feeds.watch_feed, name="watch-feed"),
    path("watches/<str:key>/values.json", feeds.watch_values, name="watch-values"),
    path("boards", boards.all_boards, name="boards"),
    path("boards/<int:board_id>", boards.board_page, name="board"),
    path("boards/<int:board_id>/tiles/<int:tile_id>", boards.tile_view),
    path("shared/<str:key>", boards.shared_board, name="shared"),
    path("shared/<str:key>/tiles/<int:tile_id>", boards.shared_tile),
    path("import", imports.import_files, name="import"),
    path("imports", imports.imports, name="imports"),
    path("imports/<int:batch_id>", imports.batch_page, name="batch"),
    path("new", picker.open_page, name="new"),
    path("pages/<uuid:page_id>", picker.picker, name="picker"),
    path("pages/<uuid:page_id>/columns", columns.columns_page, name="columns"),
    path("pages/<uuid:page_id>/steps", steps.steps_page, name="steps"),
    path("pages/<uuid:page_id>/view", picker.page_view, name="page-view"),
    path("pages/<uuid:page_id>/asset", picker.asset_view, name="asset"),
    path("learned", learned.learned, name="learned"),
    path("account", account.account, name="account"),
    path("account/sharing", account.sharing, name="sharing"),
    path("account/password", account.password, name="password"),
    path("account/tokens", account.tokens, name="tokens"),
    path("account/logins/new", site_logins.add_login, name="add-login"),
    path("account/logins/forget", site_logins.forget_login, name="forget-login"),
    path("extension", extension.instructions, name="extension"),
    path("extension/clipwell-extension.zip", extension.package, name="extension-package"),
    path("extension/connect", extension.connect),
    path("manifest.webmanifest", extension.web_manifest, name="web-manifest"),
    path("people", admin.people_page, name="people"),
    path("settings", admin.settings_page, name="settings"),
    path("status", status.status_page, name="status"),
    path("login", auth.log_in, name="login"),
    path("logout", auth.log_out, name="logout"),
    path("join/<str:key>", auth.join, name="join"),
    path("healthz", status.health),
    path("api/v1/docs", api_docs.docs, name="api-docs"),
    path("api/v1/", api_urls),
]
handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
