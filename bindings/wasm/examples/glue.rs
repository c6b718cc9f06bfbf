//! `glue MODULE FOLDER NAME` does what the `wasm-bindgen` command does. As a library, it is always of the version that
//! the module was built with, and is much quicker to build.

use std::error::Error;

/// The functions of the standard library that start a panic have one of these in their names.
const PANICS: [&str; 5] = [
    "core::panicking::panic",
    "core::slice::index::slice_index_fail",
    "core::str::slice_error_fail",
    "::unwrap_failed",
    "::expect_failed",
];

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder, name] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: glue MODULE FOLDER NAME".into());
    };
    let mut glue = wasm_bindgen_cli_support::Bindgen::new();
    glue.input_path(module).out_name(name).web(true)?.typescript(true).reset_state_function(true);
    let mut output = glue.remove_producers_section(true).generate_output()?;
    // A panic stops the module, and its message has nowhere to go. If it stops at once, the code that would prepare
    // that message can be dropped.
    for function in output.wasm_mut().funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANICS.iter().any(|part| name.contains(part)) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    Ok(output.emit(folder)?)
}
