//! Our own `rules`, which a document that we write carries in its `metadata`, so that it reads back whole.
//!
//! An editor may keep that field while a setter changes the puzzle around it. So the field has a checksum of all that
//! states, draws or words a rule, and counts only while that checksum holds.

use serde_json::{Map, Value, json};

use super::entries::says_nothing;
use crate::budget::{Budget, OutOfTime};
use crate::error::Error;
use crate::format::cells::member;
use crate::format::editors::values::{field, object, required};
use crate::format::input::LONGEST_VALUE;
use crate::format::raw_json::{Json, Members};
use crate::format::rules::read_rules;
use crate::rules::Rules;

/// The name of our field in `metadata`.
const FIELD: &str = "sudokud";
/// Keys that may change without changing a rule: the caption, the solution and the editor's own settings.
const FREE_KEYS: [&str; 7] = [
    "title",
    "author",
    "solution",
    "successMessage",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];
/// The givens are always read from the `grid`, so they may change too.
const FREE_CELL_KEYS: [&str; 2] = ["value", "given"];
/// Nothing that we write is nested deeper, so the checksum needn't follow a document further.
const DEEPEST: usize = 32;
/// The bytes that are kept free for the checksum.
const ROOM_FOR_CHECKSUM: usize = 64;

/// What a document says in our field.
pub enum OwnField {
    Absent,
    /// The document was changed after we wrote it.
    Stale,
    Valid(Box<OwnRules>),
}

pub struct OwnRules {
    pub rules: Rules,
    /// Whether the puzzle had lost a rule before it was written. The document's words then tell of that rule.
    pub is_incomplete: bool,
}

/// Puts `rules` into a finished `document`. Returns false, and leaves the document as it was, if they are too large
/// to be read back.
pub fn embed_own_rules(
    document: &mut Map<String, Value>,
    rules: &Rules,
    is_incomplete: bool,
    budget: &Budget,
) -> Result<bool, OutOfTime> {
    let rules_text = serde_json::to_string(rules).unwrap_or_default();
    let is_readable = rules_text.len() <= LONGEST_VALUE
        && Json::parse(rules_text.as_bytes()).is_ok_and(|json| read_rules(json, budget).is_ok());
    budget.check()?;
    if !is_readable {
        return Ok(false);
    }
    let mut own = json!({"rules": rules});
    if is_incomplete {
        own["incomplete"] = true.into();
    }
    let mut extended = document.clone();
    extended.entry("metadata").or_insert(json!({}))[FIELD] = own;
    let text = serde_json::to_string(&extended).unwrap_or_default();
    if text.len() + ROOM_FOR_CHECKSUM > LONGEST_VALUE {
        return Ok(false);
    }
    let members = Json::parse_object(text.as_bytes()).unwrap_or_default();
    extended["metadata"][FIELD]["checksum"] = checksum(&members, budget)?.into();
    *document = extended;
    Ok(true)
}

/// Reads our field from the `members` of a document.
pub fn read(members: &Members, budget: &Budget) -> Result<OwnField, Error> {
    let metadata = member(members, "metadata").and_then(|metadata| object(metadata).ok()).unwrap_or_default();
    let Some(own) = field(&metadata, FIELD) else { return Ok(OwnField::Absent) };
    let own = object(own).unwrap_or_default();
    let stated = field(&own, "checksum").and_then(Json::text).unwrap_or_default();
    if stated != checksum(members, budget)? {
        return Ok(OwnField::Stale);
    }
    let rules = read_rules(required(&own, "rules")?, budget)
        .map_err(|error| error.within("rules").within(FIELD).within("metadata"))?;
    let is_incomplete = field(&own, "incomplete").and_then(Json::boolean) == Some(true);
    Ok(OwnField::Valid(Box::new(OwnRules { rules, is_incomplete })))
}

/// The checksum of all in a document that bears on its rules. It stays the same if a program only spells the JSON
/// another way, or puts its keys in another order. Links hold it, so it must never change.
fn checksum(members: &Members, budget: &Budget) -> Result<String, OutOfTime> {
    let mut sum = 0_u64;
    for (name, value) in members {
        if FREE_KEYS.contains(&&**name) || says_nothing(*value) {
            continue;
        }
        let free_keys: &[&str] = match &**name {
            "grid" => &FREE_CELL_KEYS,
            "metadata" => &["checksum"],
            _ => &[],
        };
        let hash = Hasher { free_keys, budget }.value(*value, 0)?;
        sum = sum.wrapping_add(hash_of_member(name, hash));
    }
    Ok(format!("{sum:016x}"))
}

/// Hashes JSON values, without the members that have one of the `free_keys`.
struct Hasher<'a> {
    free_keys: &'a [&'a str],
    budget: &'a Budget,
}

impl Hasher<'_> {
    fn value(&self, json: Json, depth: usize) -> Result<u64, OutOfTime> {
        if depth < DEEPEST && json.is_object() {
            return self.object(json, depth);
        }
        if depth < DEEPEST && json.is_list() {
            return self.list(json, depth);
        }
        if let Some(text) = json.text() {
            return Ok(fnv(&[b"\"", text.as_bytes()]));
        }
        if let Some(number) = json.number() {
            return Ok(fnv(&[b"#", &number.to_le_bytes()]));
        }
        Ok(fnv(&[json.source().as_bytes()]))
    }

    /// The members' hashes are added up, so that their order doesn't count.
    fn object(&self, json: Json, depth: usize) -> Result<u64, OutOfTime> {
        let mut sum = fnv(&[b"{"]);
        for (name, value) in object(json).unwrap_or_default() {
            self.budget.check()?;
            if !self.free_keys.contains(&&*name) {
                sum = sum.wrapping_add(hash_of_member(&name, self.value(value, depth + 1)?));
            }
        }
        Ok(sum)
    }

    fn list(&self, json: Json, depth: usize) -> Result<u64, OutOfTime> {
        let mut outcome = Ok(fnv(&[b"["]));
        json.for_each(|item| {
            outcome = outcome.and_then(|so_far| {
                self.budget.check()?;
                Ok(fnv(&[&so_far.to_le_bytes(), &self.value(item, depth + 1)?.to_le_bytes()]))
            });
            outcome.is_ok()
        });
        outcome
    }
}

fn hash_of_member(name: &str, hash_of_value: u64) -> u64 {
    fnv(&[&hash_of_value.to_le_bytes(), name.as_bytes()])
}

/// The 64-bit FNV-1a hash of some `parts` in a row. The hashers of libraries may change between releases.
fn fnv(parts: &[&[u8]]) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    let mut hash = OFFSET_BASIS;
    for &byte in parts.iter().copied().flatten() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    hash
}
