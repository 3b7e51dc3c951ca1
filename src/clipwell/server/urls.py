"""Every route. All but those marked `login_not_required` need an account, and the API checks its own."""

from django.contrib.auth.decorators import login_not_required
from django.urls import path

from clipwell.server import api, api_docs, errors
from clipwell.server.accounts import administering, entering
from clipwell.server.accounts import views as account
from clipwell.server.boards import views as boards
from clipwell.server.clips.views import learned, library, picking
from clipwell.server.extension import views as extension
from clipwell.server.live import views as live
from clipwell.server.operating import views as operating
from clipwell.server.transfer import views as transfer

api_urls = api.api.urls
for route in api_urls[0]:
    login_not_required(route.callback)  # type: ignore[type-var]

urlpatterns = [
    path("", library.library, name="library"),
    path("deleted", library.deleted, name="deleted"),
    path("clips", library.act_on_many, name="clips"),
    path("clips/<int:clip_id>", library.clip, name="clip"),
    path("clips/<int:clip_id>/view", library.clip_view, name="clip-view"),
    path("clips/<int:clip_id>/live", live.live, name="live"),
    path("alerts", live.alerts_page, name="alerts"),
    path("feeds/<str:key>", live.feed, name="feed"),
    path("boards", boards.all_boards, name="boards"),
    path("boards/<int:board_id>", boards.board, name="board"),
    path("boards/<int:board_id>/tiles/<int:tile_id>", boards.tile),
    path("shared/<str:key>", boards.shared, name="shared"),
    path("shared/<str:key>/tiles/<int:tile_id>", boards.shared_tile),
    path("import", transfer.import_files, name="import"),
    path("imports", transfer.imports, name="imports"),
    path("imports/<int:batch_id>", transfer.batch, name="batch"),
    path("new", picking.new, name="new"),
    path("pages/<uuid:page_id>", picking.picker, name="picker"),
    path("pages/<uuid:page_id>/view", picking.page_view, name="page-view"),
    path("pages/<uuid:page_id>/asset", picking.asset, name="asset"),
    path("learned", learned.learned, name="learned"),
    path("account", account.account, name="account"),
    path("account/sharing", account.sharing, name="sharing"),
    path("account/password", account.password, name="password"),
    path("account/tokens", account.tokens, name="tokens"),
    path("extension", extension.instructions, name="extension"),
    path("extension/clipwell-extension.zip", extension.package, name="extension-package"),
    path("extension/connect", extension.connect),
    path("manifest.webmanifest", extension.web_manifest, name="web-manifest"),
    path("people", administering.people_page, name="people"),
    path("settings", administering.settings_page, name="settings"),
    path("status", operating.status_page, name="status"),
    path("login", entering.log_in, name="login"),
    path("logout", entering.log_out, name="logout"),
    path("join/<str:key>", entering.join, name="join"),
    path("healthz", operating.health),
    path("api/v1/docs", api_docs.docs, name="api-docs"),
    path("api/v1/", api_urls),
]
handler400, handler403, handler404, handler500 = errors.bad_request, errors.forbidden, errors.not_found, errors.failed
