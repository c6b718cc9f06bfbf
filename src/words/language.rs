//! The catalogues. Each file of `catalogues/` is a language, in Project Fluent's syntax, and is read when first used.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::particles;

pub struct Language {
    /// Such as `de`.
    pub tag: &'static str,
    pub(super) source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
    /// The messages that have been handed out for good.
    names: Mutex<BTreeMap<String, &'static str>>,
}

static ENGLISH: Language = Language::new("en", include_str!("catalogues/en.ftl"));

/// The others. A browser downloads only those that it needs.
static OTHERS: LazyLock<Mutex<Vec<&'static Language>>> = LazyLock::new(|| {
    #[cfg(target_family = "wasm")]
    return Mutex::default();
    #[cfg(not(target_family = "wasm"))]
    {
        static FILES: include_dir::Dir =
            include_dir::include_dir!("$CARGO_MANIFEST_DIR/src/words/catalogues");
        let language = |file: &'static include_dir::File| {
            let tag = file.path().to_str()?.strip_suffix(".ftl").filter(|&tag| tag != ENGLISH.tag)?;
            Some(&*Box::leak(Box::new(Language::new(tag, file.contents_utf8()?))))
        };
        Mutex::new(FILES.files().filter_map(language).collect())
    }
});

/// Offers the language with this `tag` from now on. Its `catalogue` is a file of `src/words/catalogues`.
#[cfg(target_family = "wasm")]
pub fn add_language(tag: String, catalogue: String) {
    let language = Box::leak(Box::new(Language::new(tag.leak(), catalogue.leak())));
    OTHERS.lock().unwrap_or_else(PoisonError::into_inner).push(language);
}

impl Language {
    const fn new(tag: &'static str, source: &'static str) -> Self {
        Self { tag, source, bundle: OnceLock::new(), names: Mutex::new(BTreeMap::new()) }
    }

    pub fn english() -> &'static Self {
        &ENGLISH
    }

    /// English first.
    pub fn all() -> Vec<&'static Self> {
        [&[&ENGLISH], &OTHERS.lock().unwrap_or_else(PoisonError::into_inner)[..]].concat()
    }

    /// The one for a tag such as `de` or `de-CH`.
    pub fn find(tag: &str) -> Option<&'static Self> {
        let (all, tag) = (Self::all(), tag.trim());
        let named = |tag: &str| all.iter().copied().find(|language| language.tag.eq_ignore_ascii_case(tag));
        named(tag).or_else(|| named(tag.split(['-', '_']).next()?))
    }

    /// For the option `lang`.
    pub fn or_english(tag: Option<&str>) -> &'static Self {
        tag.and_then(Self::find).unwrap_or(&ENGLISH)
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.tag.parse().unwrap_or_default()]);
            bundle.set_use_isolating(false);
            // A test finds any fault in a catalogue; the rest of one that has faults is still of use.
            bundle.add_resource_overriding(
                FluentResource::try_new(particles::marked(self.source)).unwrap_or_else(|(rest, _)| rest),
            );
            bundle
        })
    }

    /// A message that a catalogue lacks is given in English.
    pub(super) fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> String {
        let message = |bundle: &FluentBundle<FluentResource>| {
            let mut faults = Vec::new();
            let text = bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut faults);
            debug_assert!(faults.is_empty(), "{id} in {}: {faults:?}", self.tag);
            Some(particles::chosen(text.into_owned()))
        };
        message(self.bundle()).or_else(|| message(ENGLISH.bundle())).unwrap_or_else(|| id.into())
    }

    /// One of the few messages without arguments that the Rust API gives as `&'static str`.
    pub fn name(&self, id: [&str; 2]) -> &'static str {
        let mut names = self.names.lock().unwrap_or_else(PoisonError::into_inner);
        names.entry(id.concat()).or_insert_with_key(|id| self.format(id, None).leak())
    }
}
