//! The flags of an operation, made from its options.

use std::ffi::OsString;
use std::path::Path;

use clap::builder::{PossibleValuesParser, ValueParser};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::input::in_file;
use crate::budget::Budget;
use crate::fields::{Field, Limits};
use crate::format::{Notation, Value, transcode};
use crate::generate::Variant;
use crate::ops::options::{Choice, Options, Slot};
use crate::request::set;

/// A flag for each option of `O` that isn't for one grid only. A structured one names a file of JSON.
pub struct Flags<O>(pub O);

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
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.set(matches, false, &Notation::default())?;
        let notation = self.0.with_rules(|rules| Notation::new(None, None, rules)).unwrap_or_default();
        self.set(matches, true, &notation)
    }
}

impl<O: Options> Flags<O> {
    /// Reads the flags that are grids, or the others.
    fn set(&mut self, matches: &ArgMatches, are_grids: bool, notation: &Notation) -> Result<(), clap::Error> {
        for option in flags(&mut self.0).filter(|option| option.slot.is_grid() == are_grids) {
            if let Some(word) = matches.get_raw(option.name).and_then(|mut words| words.next()) {
                read(option, word.into(), notation)
                    .map_err(|why| clap::Error::raw(clap::error::ErrorKind::InvalidValue, why))?;
            }
        }
        Ok(())
    }
}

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
            .help(format!("{help} [possible values: {}]", None::<Variant>.ids().join(", "))),
        Slot::Choice(choice) => argument
            .value_name("NAME")
            .value_parser(PossibleValuesParser::new(choice.ids()))
            .default_value(choice.chosen()),
        Slot::Grid(_) => argument
            .value_name("FILE")
            .help(format!("{help} The file has it in any form; a line of cells will do too.")),
        Slot::Cell(_) => argument.value_name("CELL"),
        Slot::Rules(_) | Slot::Candidates(_) => {
            let help = format!("{help} The file has the API's `{}`, as JSON.", option.name);
            argument.value_name("FILE").value_parser(ValueParser::path_buf()).help(help)
        }
    }
}

fn read(option: Field<Slot>, word: OsString, notation: &Notation) -> Result<(), String> {
    let budget = Budget::unlimited();
    if option.slot.is_scalar() {
        return set(option, &Value::Word(word.to_string_lossy()), notation, &budget)
            .map_err(|error| error.to_string());
    }
    let path = Path::new(&word);
    let is_grid = option.slot.is_grid();
    let file = match super::input::read_small(path) {
        Err(_) if is_grid && word.len() >= 16 && !word.to_string_lossy().contains(['/', '\\']) => {
            word.as_encoded_bytes().into()
        }
        file => file.map_err(|error| in_file(path, error).to_string())?,
    };
    let file = transcode(&file);
    let value = if is_grid {
        Ok(Value::Word(String::from_utf8_lossy(&file)))
    } else {
        Value::of_file(&file, option.name)
    };
    value.and_then(|value| set(option, &value, notation, &budget)).map_err(|error| {
        let place = error.pointer().map_or(String::new(), |at| format!(" (at {at})"));
        in_file(path, format!("{error}{place}")).to_string()
    })
}
