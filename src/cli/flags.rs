//! The flags of an operation, made from its options.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use clap::builder::{PossibleValuesParser, ValueParser};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::input::{in_file, read_small};
use crate::budget::Budget;
use crate::error::Error;
use crate::fields::{Field, Limits};
use crate::format::{Notation, Value, transcode};
use crate::generate::Variant;
use crate::generate::suggest::ClueSource;
use crate::ops::options::{Options, Slot, ids_of};
use crate::request::set;

/// The cells of the smallest square grid. A shorter word can't be a line of cells.
const SHORTEST_LINE_OF_CELLS: usize = 16;

/// A flag for each option of `O` that isn't for one grid only. A structured one names a file of JSON.
pub struct Flags<O>(pub O);

/// The options that have a flag.
fn flags<O: Options>(options: &mut O) -> impl Iterator<Item = Field<Slot<'_>>> {
    options.fields().filter(|option| !option.is_for_one_grid)
}

impl<O: Options> Args for Flags<O> {
    fn augment_args(command: Command) -> Command {
        command.args(flags(&mut O::default()).map(|option| argument(&option)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<O: Options> FromArgMatches for Flags<O> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self(O::default());
        flags.update_from_arg_matches(matches)?;
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        let Self(options) = self;
        // The options that are grids come last, since the rules say how to read them.
        for option in flags(options).filter(|option| !option.slot.is_grid()) {
            set_if_given(option, matches, &Notation::default())?;
        }
        let notation = options.with_rules(|rules| Notation::new(None, None, rules)).unwrap_or_default();
        for option in flags(options).filter(|option| option.slot.is_grid()) {
            set_if_given(option, matches, &notation)?;
        }
        Ok(())
    }
}

/// Declares the flag for an option.
fn argument(option: &Field<Slot>) -> Arg {
    let mut help = option.description();
    if let Limits::OneOf(_) = option.limits {
        help = format!("{help} One of {}.", option.limits);
    }
    let argument =
        Arg::new(option.name).long(option.name.replace('_', "-")).help(&help).required(option.is_required);
    match &option.slot {
        Slot::Flag(default) => argument
            .value_name("BOOL")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true")
            .default_value(default.to_string()),
        Slot::Count(default) => argument.value_name("N").default_value(default.to_string()),
        Slot::Integer(_) => argument.value_name("N"),
        Slot::Number(_) => argument.value_name("NUMBER"),
        Slot::Text(_) => argument.value_name("TEXT"),
        Slot::Variants(_) => argument
            .value_name("NAMES")
            .help(format!("{help} [possible values: {}]", ids_of::<Variant>().join(", "))),
        Slot::ClueSources(_) => argument
            .value_name("NAMES")
            .help(format!("{help} [possible values: {}]", ClueSource::ids().join(", "))),
        Slot::Choice(choice) => argument
            .value_name("NAME")
            .value_parser(PossibleValuesParser::new(choice.ids()))
            .default_value(choice.chosen()),
        Slot::Grid(_) => argument
            .value_name("FILE")
            .help(format!("{help} The file has it in any form; a line of cells will do too.")),
        Slot::Submission(_) => argument
            .value_name("FILE")
            .help(format!("{help} The file has the text; the text itself will do too.")),
        Slot::Cell(_) => argument.value_name("CELL"),
        Slot::Rules(_) | Slot::Candidates(_) => {
            let help = format!("{help} The file has the API's `{}`, as JSON.", option.name);
            argument.value_name("FILE").value_parser(ValueParser::path_buf()).help(help)
        }
    }
}

/// Gives an option the value of its flag, if that has one.
fn set_if_given(option: Field<Slot>, matches: &ArgMatches, notation: &Notation) -> Result<(), clap::Error> {
    let Some(word) = matches.get_raw(option.name).and_then(|mut words| words.next()) else { return Ok(()) };
    let outcome = if let Slot::Submission(answer) = option.slot {
        read_submission(word).map(|text| *answer = Some(text.into()))
    } else if option.slot.is_scalar() {
        set(option, &Value::Word(word.to_string_lossy()), notation, &Budget::unlimited())
            .map_err(io::Error::from)
    } else {
        set_from_file(option, word, notation)
    };
    outcome.map_err(|error| clap::Error::raw(clap::error::ErrorKind::InvalidValue, error))
}

/// Gives an option the value in the file that `word` names. For a grid, `word` may also be the cells themselves.
fn set_from_file(option: Field<Slot>, word: &OsStr, notation: &Notation) -> io::Result<()> {
    let path = Path::new(word);
    let bytes = match read_small(path) {
        Ok(bytes) => bytes,
        Err(_) if option.slot.is_grid() && may_be_line_of_cells(word) => word.as_encoded_bytes().into(),
        Err(error) => return Err(in_file(path, error)),
    };
    set_from_bytes(option, &bytes, notation).map_err(|error| match error.pointer() {
        Some(pointer) => in_file(path, format!("{error} (at {pointer})")),
        None => in_file(path, &error),
    })
}

/// The text of the file that `word` names, or else `word` itself. A misspelt name must not be graded as an answer.
fn read_submission(word: &OsStr) -> io::Result<String> {
    let text = word.to_string_lossy();
    let looks_like_file = text.contains(char::is_lowercase) && !text.contains([' ', '\n', '<', '[', '{']);
    match read_small(Path::new(word)) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&transcode(&bytes)).into()),
        Err(error) if looks_like_file || Path::new(word).exists() => Err(in_file(Path::new(word), error)),
        Err(_) => Ok(text.into()),
    }
}

fn may_be_line_of_cells(word: &OsStr) -> bool {
    word.len() >= SHORTEST_LINE_OF_CELLS && !word.to_string_lossy().contains(['/', '\\'])
}

/// Gives an option the value in the `bytes` of a file: a grid in any form, or else JSON.
fn set_from_bytes(option: Field<Slot>, bytes: &[u8], notation: &Notation) -> Result<(), Error> {
    let text = transcode(bytes);
    let value = if option.slot.is_grid() {
        Value::Word(String::from_utf8_lossy(&text))
    } else {
        Value::of_file(&text, option.name)?
    };
    set(option, &value, notation, &Budget::unlimited())
}
