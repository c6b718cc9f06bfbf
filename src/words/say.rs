//! Each message that code can ask for by name, as a function of its arguments. `catalogues/en.ftl` shows what it says.
//! A technique declares its own sentences in the same way, in its own file.

use super::messages::messages;
use super::phrase::Phrase;
use crate::model::Digits;

/// The message of a `family`, such as `noun_`, for the rule or the technique with this `id`.
pub fn of(family: &'static str, id: &'static str) -> Phrase {
    Phrase::Message([family, id], Vec::new())
}

impl Phrase {
    /// Says "1 to 5" for a run of three digits or more, and otherwise lists them as in "1, 2 or 5".
    pub fn range_of(digits: Digits) -> Self {
        let is_run = digits.len() > 2 && digits == Digits::between(digits.least(), digits.most());
        if !is_run {
            return Self::any_of(digits);
        }
        range(Self::Digit(digits.first()), Self::Digit(digits.most() as u8))
    }
}

messages! {
    // Lists
    list_and(others, last)
    list_or(others, last)
    list_nor(others, last)
    list_of_clauses(others, last)
    range(least, most)

    // Units
    in_grid(unit, grid)
    rows(numbers)
    columns(numbers)
    unit_box(number)
    unit_region(number)
    unit_row(number)
    unit_column(number)
    unit_diagonal(number)
    unit_window(number)
    unit_group(number)

    // Nudges, and the other stages of a step
    look_at(rule)
    look_at_and(rule, units)
    look_in(pattern, units)
    look_around(pattern, unit)
    look_nowhere(unit)
    stage_of(number, count, heading)
    stage_where()
    stage_pattern(name)
    stage_result(name, rating)
    which_digit(cell)
    which_candidates(cells)
    shaded_cells()
    look_at_digits(digits, cells)
    key_to_chain()
    key_to_pivot()

    // A step is its reason and its conclusion
    step(reason, conclusion)
    placed(cell, digit)
    ruled_out(cells, digits)
    marked_pattern(pattern)
    marked_candidates_go(count)
    rule_says(label)
    since_ruled_out()
    since_filled(cells)

    // Uniqueness
    deadly(cells, pair, escape)

    // Chains
    is(cells, digits)
    is_not(cells, digits)
    because(statement, ground)
    ground_statement(statement)
    ground_rule(rule)
    ground_last_candidate()
    ground_last_place(unit)
    supposing(premise, rest)
    supposing_alone(premise)
    supposing_in_turn(premise, rest)
    chain_ends(first, last)

    // Cages and constraints
    noun_cage()
    noun_cage_of(target)
    noun_neighbours()
    noun_board()
    rule_at(rule, cell)
    rule_between(rule, cells)
    rule_along(rule, first, last)
    rule_that(demand)
    sums_in(units)
    by_rule(rule, demand)
    knowing(claim, facts)
    fact_is(cells, digit)
    fact_only(cells, digits)
    fact_at_least(cells, digit)
    fact_at_most(cells, digit)
    knowing_much(claim)
    thermo_place(cell, place, length)
    thermo_rises(first, last)
    cage_total(cell, total)
    cage_of_one(cage)
    cage_leaves(cage, rest)
    cage_sets(cage, sets)
    then_only_sets(claim, sets)
    cage_rest(cage, rest)
    cage_count(cage, count)
    area_total(units, count, total)
    cages_within(count, total)
    cages_across(cells, total)
    cages_over(total)
    sums_total(rules, total)
    sums_taken(rules)
    innie(area, taken, equation)
    splits(claim, rule)
    joined_sums(rules, equation, unit)

    // What a part of a constraint demands
    demand_equal(cells)
    demand_less(first, last)
    demand_not_greater(first, last)
    demand_apart(cells, value)
    demand_same_third(cells)
    demand_other_third(cells)
    demand_same_remainder(cells, value)
    demand_other_remainder(cells, value)
    demand_points_at(first, place, last, digit)
    demand_pointed_at(first, place, last, digit)
    demand_not_consecutive(cells)
    demand_not_double(cells)
    demand_not_five_or_ten(cells)
    demand_digits(cell, digits)
    demand_equation(equation)
    demand_each_third(cells)
    demand_something(first, last)

    // What follows from a supposition through a few rules, and the dead end that it comes to
    class_low()
    class_middle()
    class_high()
    class_odd()
    class_even()
    ground_class_count(unit, digits)
    ground_unit(unit)
    dead_end_rule(rule)
    dead_end_neighbour(rule, cells)
    dead_end_cell(cell)
    dead_end_twice(cells, digit)
    mark_x()
    mark_v()
    dead_end_digit(unit, digit)
    dead_end_crowded(unit, cells, digits)
    dead_end_homeless(unit, digits, cells)
    suppose(premise)
    through_rules(premise, rules)
    rules_in_shade()
    leaves_cases(premise, cell, digits)
    in_case(digit, ending)

    // Pictures
    legend_units(units, digits)
    legend_short_units(units, digits)
    legend_layout(corners, units, digits)
    legend_samurai(digits)
    other_kind()
    lines_alone()
    lines_and_boxes()
    lines_and_regions()
    legend_cages()
    cage_in_words(cells, total)
    row_in_words(number, cells)
    blank()
    gap()
    entered(digit)
    not_drawn(detail)
    one_of_several()
    untitled(size)
    puzzle()
    solution()
    by(author)
    legend_bare_cages()
    legend_signed_cages()
    all_dots()
    some_dots()
    some_numerals()
    solution_page(page)
    many_tuples(count)

    // A puzzle in words
    board_in_words(rows, columns)
    lines_and_listed_regions()
    symbols_in_words(highest)
    gaps_in_words()
    boxes_in_words(rows, columns, boxes)
    candidates_in_words(cell, digits)
    unit_in_words(unit, cells)
    exempt_pairs(pairs)
    on_loop(clause)
}
