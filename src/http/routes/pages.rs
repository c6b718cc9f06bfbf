//! The playground and the API docs, embedded in the binary.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::http::{HeaderMap, Uri, header};
use axum::response::{IntoResponse, Redirect};
use axum::routing::get;

use crate::http::app::App;
use crate::http::negotiate::{HTML, JSON, SVG, preferred_language};
use crate::words::{Language, PageWords};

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
    embed!("causes.js", SCRIPT),
    embed!("deck.js", SCRIPT),
    embed!("docs.js", SCRIPT),
    embed!("dom.js", SCRIPT),
    embed!("drafts.js", SCRIPT),
    embed!("drawing.js", SCRIPT),
    embed!("findings.js", SCRIPT),
    embed!("game.js", SCRIPT),
    embed!("geometry.js", SCRIPT),
    embed!("history.js", SCRIPT),
    embed!("keys.js", SCRIPT),
    embed!("labels.js", SCRIPT),
    embed!("language.js", SCRIPT),
    embed!("link.js", SCRIPT),
    embed!("lost.js", SCRIPT),
    embed!("menus.js", SCRIPT),
    embed!("moves.js", SCRIPT),
    embed!("notices.js", SCRIPT),
    embed!("offers.js", SCRIPT),
    embed!("paste.js", SCRIPT),
    embed!("playground.js", SCRIPT),
    embed!("practice.js", SCRIPT),
    embed!("puzzles.js", SCRIPT),
    embed!("questions.js", SCRIPT),
    embed!("scene.js", SCRIPT),
    embed!("schemas.js", SCRIPT),
    embed!("scroll.js", SCRIPT),
    embed!("sentences.js", SCRIPT),
    embed!("setting.js", SCRIPT),
    embed!("sheet.js", SCRIPT),
    embed!("snippets.js", SCRIPT),
    embed!("state.js", SCRIPT),
    embed!("tasks.js", SCRIPT),
    embed!("trial.js", SCRIPT),
    embed!("view.js", SCRIPT),
    embed!("walk.js", SCRIPT),
    embed!("words.js", SCRIPT),
];

pub fn routes() -> Router<Arc<App>> {
    // The pages' URLs are relative, so they work at one depth only.
    let mut router = Router::new().route("/docs/", get(async || Redirect::permanent("../docs")));
    router = router.route("/web/words.json", get(words));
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

/// The playground's words as JSON, by the tag of their language.
static WORDS: LazyLock<BTreeMap<&str, String>> = LazyLock::new(|| {
    let as_json =
        |language| serde_json::to_string(&PageWords::of(language)).expect("texts and lists make JSON");
    Language::all().into_iter().map(|language| (language.tag, as_json(language))).collect()
});

/// Answers with the playground's words, in the language that `lang` names, or else in that of the browser.
async fn words(uri: Uri, headers: HeaderMap) -> impl IntoResponse {
    let mut query = form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
    let chosen = query.find(|(name, _)| name == "lang").and_then(|(_, tag)| Language::find(&tag));
    let accepted = Vec::from_iter(headers.get_all(header::ACCEPT_LANGUAGE).iter().cloned());
    let language = chosen.unwrap_or_else(|| preferred_language(&accepted));
    let headers = [
        (header::CONTENT_TYPE, JSON),
        (header::CONTENT_LANGUAGE, language.tag),
        (header::VARY, "Accept-Language"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, WORDS[language.tag].as_str())
}
