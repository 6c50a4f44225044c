"""The least that FastAPI and uvicorn can do for a move: send a constant to five sockets."""

import json
from collections import defaultdict

from fastapi import FastAPI, WebSocket

app = FastAPI()
tables: defaultdict[int, list[WebSocket]] = defaultdict(list)

OPS = [{"op": "replace", "path": f"/field{number}", "value": number} for number in range(5)]
PATCH = json.dumps({"type": "patch", "seq": 1, "ops": OPS}, separators=(",", ":"))


@app.websocket("/ws/{table}/{seat}")
async def fan_out(socket: WebSocket, table: int, seat: int) -> None:
    await socket.accept()
    tables[table].append(socket)
    await socket.send_text('{"type":"state"}')
    async for _ in socket.iter_text():
        for other in tables[table]:
            await other.send_text(PATCH)
