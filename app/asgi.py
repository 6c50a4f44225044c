"""The application for any ASGI server, as in `hypercorn app.asgi:app`. Settings are variables."""

from multiprocessing import current_process

from app.store.connect import parse_url
from app.store.database import Database
from app.web import logs
from app.web.application import create_app
from app.web.settings import Settings

# Some servers' workers are daemons, which may start no process. Ours die with their parent anyway.
current_process().daemon = False
logs.configure()
_settings = Settings()
app = create_app(_settings, Database(parse_url(_settings.database_url)), migrate=True)
