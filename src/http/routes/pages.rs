//! The playground and the API docs, embedded in the binary.

use std::sync::Arc;

use axum::Router;
use axum::http::header;
use axum::response::Redirect;
use axum::routing::get;

use crate::http::app::App;
use crate::http::negotiate::{HTML, JSON, SVG};

/// The pages' content security policy: they may load and call only what this server offers.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";

struct File {
    path: &'static str,
    media_type: &'static str,
    content: &'static str,
}

/// Embeds the file `$name` of `web/`. It is served at `$path` if one is given, and else under `/web/`.
macro_rules! embed {
    ($name:literal, $media_type:expr) => {
        embed!(concat!("/web/", $name), $name, $media_type)
    };
    ($path:expr, $name:literal, $media_type:expr) => {
        File { path: $path, media_type: $media_type, content: include_str!(concat!("../../../web/", $name)) }
    };
}

const FILES: &[File] = &[
    embed!("/", "index.html", HTML),
    embed!("/docs", "docs.html", HTML),
    embed!("base.css", STYLE),
    embed!("playground.css", STYLE),
    embed!("docs.css", STYLE),
    embed!("icon.svg", SVG),
    embed!("examples.json", JSON),
    embed!("answer.js", SCRIPT),
    embed!("api.js", SCRIPT),
    embed!("board.js", SCRIPT),
    embed!("docs.js", SCRIPT),
    embed!("dom.js", SCRIPT),
    embed!("drawing.js", SCRIPT),
    embed!("findings.js", SCRIPT),
    embed!("game.js", SCRIPT),
    embed!("geometry.js", SCRIPT),
    embed!("history.js", SCRIPT),
    embed!("keys.js", SCRIPT),
    embed!("language.js", SCRIPT),
    embed!("link.js", SCRIPT),
    embed!("moves.js", SCRIPT),
    embed!("playground.js", SCRIPT),
    embed!("menus.js", SCRIPT),
    embed!("puzzles.js", SCRIPT),
    embed!("questions.js", SCRIPT),
    embed!("paste.js", SCRIPT),
    embed!("scroll.js", SCRIPT),
    embed!("setting.js", SCRIPT),
    embed!("scene.js", SCRIPT),
    embed!("schemas.js", SCRIPT),
    embed!("sentences.js", SCRIPT),
    embed!("snippets.js", SCRIPT),
    embed!("state.js", SCRIPT),
    embed!("tasks.js", SCRIPT),
    embed!("trial.js", SCRIPT),
    embed!("view.js", SCRIPT),
    embed!("walk.js", SCRIPT),
];

pub fn routes() -> Router<Arc<App>> {
    // The pages' URLs are relative, so they work at one depth only.
    let mut router = Router::new().route("/docs/", get(async || Redirect::permanent("../docs")));
    for &File { path, media_type, content } in FILES {
        let headers = [
            (header::CONTENT_TYPE, media_type),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::CACHE_CONTROL, "no-cache"),
        ];
        router = router.route(path, get(async move || (headers, content)));
    }
    router
}
