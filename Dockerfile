FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /venv && /venv/bin/pip install --no-cache-dir -c /source/constraints.txt /source

FROM python:3.12-slim
RUN useradd --uid 10001 --create-home thieves
COPY --from=build /venv /venv
USER thieves
ENV PATH=/venv/bin:$PATH THIEVES_HOST=0.0.0.0
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=20s \
  CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["thieves-table"]
CMD ["serve"]
