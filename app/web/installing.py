"""What lets a browser install the site and be pushed to: the manifest and the service worker."""

import re
from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from app.guests import devices
from app.languages.reader import reader_of
from app.web import limits
from app.web.access import Visit
from app.web.errors import FAILURES
from app.web.languages import language_of
from app.web.pages import NAME, PITCH

router = APIRouter(include_in_schema=False)

GROUND = "#121016"
ICONS = (
    ("icon-192.png", 192, "any"),
    ("icon-512.png", 512, "any"),
    ("maskable.png", 512, "maskable"),
)
# An iPad calls itself a Macintosh. Of a Mac's browsers, only Safari keeps an app's cookies apart.
_KEEPS_APPS_APART = re.compile(r"iPhone|iPad|Macintosh.*Version/.*Safari")


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    visit = Visit(request)
    root, version = visit.site.settings.root, visit.site.assets.version
    icons = [
        {
            "src": f"{root}/static/{version}/icons/{name}",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in ICONS
    ]
    content = {
        "id": f"{root}/",
        "name": str(NAME),
        "short_name": "Thieves",
        "description": (await reader_of(language_of(request))).say(PITCH),
        "start_url": f"{root}/{await _guest_brought_along(visit, request)}",
        "scope": f"{root}/",
        "display": "standalone",
        "background_color": GROUND,
        "theme_color": GROUND,
        "categories": ["games"],
        "icons": icons,
    }
    return JSONResponse(content, media_type="application/manifest+json")


async def _guest_brought_along(visit: Visit, request: Request) -> str:
    """A code that the installed app spends at its first start. No server is sent a fragment."""
    if _KEEPS_APPS_APART.search(request.headers.get("user-agent", "")[:300]):
        with suppress(*FAILURES):  # The app then asks for a code to be typed.
            visit.spend_for_address(limits.REQUESTS)
            await visit.identify(request)
            if visit.guest:
                visit.spend(limits.INSTALLS)
                return (
                    f"#app={await devices.issue_install(visit.site.db, visit.guest, visit.now())}"
                )
    return ""


@router.get("/service-worker.js")
async def service_worker(request: Request) -> Response:
    """At an address that never changes, because subscriptions belong to it."""
    worker = Visit(request).site.assets.files["alerts/worker.js"]
    return Response(await worker.content(), 200, {"Cache-Control": "no-cache"}, worker.media_type)
