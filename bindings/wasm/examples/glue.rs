//! `glue MODULE FOLDER` does what the `wasm-bindgen` command does. As a library, it is always of the version that the
//! module was built with, and is much quicker to build.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: glue MODULE FOLDER".into());
    };
    let mut glue = wasm_bindgen_cli_support::Bindgen::new();
    glue.input_path(module).out_name("engine").web(true)?.typescript(true).reset_state_function(true);
    // The tests need their functions' names, to say which one failed.
    Ok(glue
        .remove_name_section(std::env::var_os("KEEP_NAMES").is_none())
        .remove_producers_section(true)
        .generate(folder)?)
}
