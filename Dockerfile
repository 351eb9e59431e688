FROM python:3.13-slim-trixie AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY core core
COPY bot bot
RUN python -m venv --without-pip /opt/fapai \
    && pip --python /opt/fapai/bin/python install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim-trixie
# The client is for `fapai backup` and `restore`, and must have the major version of compose.yaml's
# server. The font is for names in a club night's picture.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-17 fonts-wqy-microhei \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --no-create-home --home-dir /data fapai \
    && install --directory --owner fapai --group fapai --mode 700 /data
COPY --from=build /opt/fapai /opt/fapai
# Unless FAPAI_DATABASE_URL names another, the database is /data/fapai/fapai.db.
ENV PATH=/opt/fapai/bin:$PATH XDG_DATA_HOME=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["fapai"]
CMD ["run"]
