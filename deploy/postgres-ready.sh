#!/bin/sh
# The database's health check. PostgreSQL's image sets POSTGRES_PASSWORD on an empty volume only,
# so each new container sets it here, over the local socket, before any node is let in.
set -eu
done_once=${TMPDIR:-/tmp}/password-is-set

pg_isready --quiet --host 127.0.0.1
if [ ! -e "$done_once" ]; then
  psql --quiet --username "$POSTGRES_USER" --set ON_ERROR_STOP=on <<'SQL'
\getenv password POSTGRES_PASSWORD
ALTER ROLE CURRENT_USER PASSWORD :'password';
SQL
  touch "$done_once"
fi
