"""The HTTP side: routing, faults, flood control and the record of calls."""

import asyncio
import inspect
import itertools
import json
import time
from dataclasses import dataclass

from aiohttp import web

from tests.support.botapi.chats import Chat
from tests.support.botapi.faults import ApiError, Fault, Injected, Limits, too_many
from tests.support.botapi.methods import CHARGED, METHODS
from tests.support.botapi.updates import Updates
from tests.support.botapi.users import BOT, User

JSON_PARAMETERS = """chat_id message_id message_thread_id reply_to_message_id user_id offset limit timeout
    reply_markup reply_parameters commands scope allowed_updates allow_sending_without_reply show_alert
    drop_pending_updates disable_notification link_preview_options max_connections"""


@dataclass
class Call:
    method: str
    params: dict
    at: float
    status: int | None = None  # None while it lasts, and if no answer was given
    error: str = ""
    result: object = None  # set whenever the work was done, even if the answer was then lost
    injected: bool = False

    @property
    def chat(self):
        return self.params.get("chat_id")


class BotApi:
    token = f"{BOT.id}:AAE-local_test_token_0123456789abcde"
    bot = BOT

    def __init__(self, *, clock=None, privacy_mode=False):
        self.clock, self.privacy_mode = clock or time.time, privacy_mode
        self.limits = Limits()
        self.updates = Updates(self.clock)
        self.calls = []
        self.on_call = None  # told of each call once it has ended
        self.users = {BOT.id: BOT}
        self.chats, self.files, self.menus, self.queries, self.toasts = {}, {}, {}, {}, {}
        self.local_folder = None  # with one, it is a server of the host's own, which serves no files
        self.file_seconds = 0  # how long it takes to fetch a file before getFile answers
        self._faults = []
        self._numbers = itertools.count(1001)

    async def __aenter__(self):
        app = web.Application(client_max_size=50 * 2**20)
        app.router.add_route("*", "/bot{token}/{method}", self._serve)
        app.router.add_get("/file/bot{token}/documents/{file}", self._download)
        app.router.add_route("*", "/{elsewhere:.*}", _not_found)
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self.updates.close()
        await self._runner.cleanup()

    def user(self, name, username=None):
        user = User(next(self._numbers), name, username)
        return self.users.setdefault(user.id, user)

    def group(self, title="Таверна", *, forum=False, kind="supergroup"):
        """With the bot already in it. `kind` may also be "group" or "channel"."""
        number = -next(self._numbers) - (0 if kind == "group" else 10**12)
        return self.chats.setdefault(number, Chat(self, number, kind, title, forum))

    def private(self, user):
        """The bot can write to a user only after this."""
        return self.chats.setdefault(user.id, Chat(self, user.id, "private", user.name))

    def keep_file(self, name, content):
        key = f"file{next(self._numbers)}"
        self.files[key] = content
        return {"file_id": key, "file_unique_id": key, "file_name": name, "file_size": len(content)}

    def new_query(self):
        query = str(next(self._numbers))
        self.queries[query] = self.clock()
        return query

    def fail(self, method, outcome, *, times=1, chat=None, after=False, retry_after=1):
        """Spoils the next calls of `method` (None: any) with an HTTP status, an ApiError or a Fault."""
        if isinstance(outcome, int):
            outcome = too_many(retry_after) if outcome == 429 else ApiError(outcome)
        self._faults.append(Injected(method, chat, outcome, times, after))

    def heal(self):
        self._faults.clear()

    def called(self, method=None, chat=None):
        return [call for call in self.calls if method in (None, call.method) and chat in (None, call.chat)]

    @property
    def floods(self):
        """The calls that broke the limits."""
        return [call for call in self.calls if call.status == 429 and not call.injected]

    async def until(self, condition, seconds=60):
        """Waits for `condition()` to be true, and returns its value."""
        give_up = time.perf_counter() + seconds
        while not (value := condition()):
            if time.perf_counter() > give_up:
                last = [(c.method, c.status, c.error, c.params.get("text")) for c in self.calls[-12:]]
                raise TimeoutError("waited in vain; the last calls were:\n" + "\n".join(map(str, last)))
            await asyncio.sleep(0.01)
        return value

    async def _serve(self, request):
        call = Call(request.match_info["method"], await _parameters(request), self.clock())
        self.calls.append(call)
        fault = next((fault for fault in self._faults if fault.hits(call.method, call.chat)), None)
        if fault:
            fault.times -= 1
            call.injected = True
        try:
            if not fault or fault.after:
                await self._perform(call, request.match_info["token"])
            if fault:
                return await _misbehave(request, fault.outcome)
            call.status = 200
            return web.json_response({"ok": True, "result": call.result})
        except ApiError as error:
            call.status, call.error = error.status, error.description
            return web.json_response(error.json(), status=error.status)
        finally:
            if self.on_call:
                self.on_call(call)

    async def _perform(self, call, token):
        name = call.method.lower()
        if token != self.token:
            raise ApiError(401)
        if name not in METHODS:
            raise ApiError(404)
        if self.limits and name in CHARGED:
            self.limits.charge(call.chat or 0, self.clock())
        result = METHODS[name](self, call.params)
        call.result = await result if inspect.isawaitable(result) else result

    async def _download(self, request):
        content = self.files.get(request.match_info["file"])
        if content is None or self.local_folder or request.match_info["token"] != self.token:
            raise web.HTTPNotFound
        return web.Response(body=content)


async def _not_found(_):
    return web.json_response(ApiError(404, "Not Found").json(), status=404)


async def _misbehave(request, outcome):
    if outcome is Fault.HANG:
        await asyncio.Event().wait()
    if outcome is Fault.DROP:
        request.transport.abort()
    if outcome is Fault.BARE:
        return web.json_response({"ok": True, "result": True})
    if outcome is Fault.MISCODE:
        return web.Response(status=502, body="<h1>Сбой</h1>".encode("cp1251"), content_type="text/html")
    if isinstance(outcome, ApiError):
        raise outcome
    return web.Response(status=502, text="<html><h1>502 Bad Gateway</h1></html>", content_type="text/html")


async def _parameters(request):
    """From JSON, a form or the query. A file becomes (name, content)."""
    if request.content_type == "application/json":
        return await request.json()
    given = {**request.query, **await request.post()}
    found = {}
    for key, value in given.items():
        if isinstance(value, str) and key in ("photo", "document"):
            value = given[value.removeprefix("attach://")]
        if isinstance(value, web.FileField):
            value.file.seek(0)
            found[key] = (value.filename, value.file.read())
        else:
            found[key] = json.loads(value) if key in JSON_PARAMETERS.split() else value
    return found
