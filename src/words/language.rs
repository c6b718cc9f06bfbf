//! The catalogues. Each file of `catalogues/` is a language, in Project Fluent's syntax, and is read when first used.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::particles;

pub struct Language {
    /// The language's tag, such as `de`.
    pub tag: &'static str,
    /// The text of its catalogue.
    pub(super) source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
    /// The messages that [`Self::name`] has handed out for good, by id.
    names: Mutex<BTreeMap<String, &'static str>>,
}

static ENGLISH: Language = Language::new("en", include_str!("catalogues/en.ftl"));

/// The folder of the catalogues, with those of the playground in `page/`.
#[cfg(not(target_family = "wasm"))]
pub(super) static CATALOGUES: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src/words/catalogues");

/// The languages besides English.
static OTHERS: LazyLock<Mutex<Vec<&'static Language>>> = LazyLock::new(|| Mutex::new(built_in_languages()));

/// The WebAssembly module has only English built in, so that a browser downloads only the catalogues that it needs.
#[cfg(target_family = "wasm")]
fn built_in_languages() -> Vec<&'static Language> {
    Vec::new()
}

/// A language for each catalogue but the English one. They are leaked, as they last as long as the program.
#[cfg(not(target_family = "wasm"))]
fn built_in_languages() -> Vec<&'static Language> {
    let mut languages: Vec<&'static Language> = Vec::new();
    for file in CATALOGUES.files() {
        if let Some(name) = file.path().to_str()
            && let Some(tag) = name.strip_suffix(".ftl")
            && tag != ENGLISH.tag
            && let Some(source) = file.contents_utf8()
        {
            languages.push(Box::leak(Box::new(Language::new(tag, source))));
        }
    }
    languages
}

/// Offers the language with this `tag` from now on, unless it is already. Its `catalogue` is a file of `src/words/catalogues`.
#[cfg(target_family = "wasm")]
pub fn add_language(tag: String, catalogue: String) {
    let mut others = OTHERS.lock().unwrap_or_else(PoisonError::into_inner);
    if others.iter().all(|language| language.tag != tag) {
        others.push(Box::leak(Box::new(Language::new(tag.leak(), catalogue.leak()))));
    }
}

impl Language {
    const fn new(tag: &'static str, source: &'static str) -> Self {
        Self { tag, source, bundle: OnceLock::new(), names: Mutex::new(BTreeMap::new()) }
    }

    pub fn english() -> &'static Self {
        &ENGLISH
    }

    /// Every language, English first.
    pub fn all() -> Vec<&'static Self> {
        let mut all = vec![&ENGLISH];
        all.extend_from_slice(&OTHERS.lock().unwrap_or_else(PoisonError::into_inner));
        all
    }

    /// The language for a tag such as `de`. A tag such as `de-CH` that has no catalogue falls back on its first part.
    pub fn find(tag: &str) -> Option<&'static Self> {
        let all = Self::all();
        let named = |tag: &str| all.iter().copied().find(|language| language.tag.eq_ignore_ascii_case(tag));
        let tag = tag.trim();
        let first_part = tag.split(['-', '_']).next()?;
        named(tag).or_else(|| named(first_part))
    }

    /// The language that the option `lang` names, or English if it is absent or unknown.
    pub fn or_english(tag: Option<&str>) -> &'static Self {
        tag.and_then(Self::find).unwrap_or(&ENGLISH)
    }

    /// The catalogue, which is parsed on first use.
    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.tag.parse().unwrap_or_default()]);
            // Fluent would otherwise put invisible direction marks around each argument.
            bundle.set_use_isolating(false);
            // A test finds any fault in a catalogue; the rest of one that has faults is still of use.
            let resource = match FluentResource::try_new(particles::marked(self.source)) {
                Ok(whole) => whole,
                Err((rest, _faults)) => rest,
            };
            bundle.add_resource_overriding(resource);
            bundle
        })
    }

    /// Words the message with this `id`. If the catalogue lacks it, it is given in English, or failing that as its id.
    pub(super) fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> String {
        self.format_own(id, arguments)
            .or_else(|| ENGLISH.format_own(id, arguments))
            .unwrap_or_else(|| id.into())
    }

    /// Words the message with this `id`, if this language's own catalogue has it.
    fn format_own(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id)?.value()?;
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, arguments, &mut faults);
        debug_assert!(faults.is_empty(), "{id} in {}: {faults:?}", self.tag);
        Some(particles::chosen(text.into_owned()))
    }

    /// Words one of the few messages without arguments that the Rust API gives as `&'static str`. Each is leaked
    /// once, and remembered. The `id` comes as its prefix and the rest, such as `name_` and `x_wing`.
    pub fn name(&self, id: [&str; 2]) -> &'static str {
        let mut names = self.names.lock().unwrap_or_else(PoisonError::into_inner);
        names.entry(id.concat()).or_insert_with_key(|id| self.format(id, None).leak())
    }
}
