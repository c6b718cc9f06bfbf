//! Which puzzles go on which page of a book.

use crate::render::page::{Arrangement, Paper};

/// What a page shows: a book has all its puzzles first, and then perhaps their solutions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Puzzles,
    Solutions,
}

#[derive(Clone, Copy)]
pub struct PagePlan {
    pub section: Section,
    pub arrangement: Arrangement,
    /// The index of its first puzzle, counted from 0.
    pub first: usize,
    pub count: usize,
}

/// The pages of one section.
pub struct Pagination {
    section: Section,
    paper: Option<Paper>,
    /// How many figures the caller wants on a page.
    most_places: usize,
    pub pages: Vec<PagePlan>,
}

impl Pagination {
    pub fn new(section: Section, paper: Option<Paper>, most_places: usize) -> Self {
        Self { section, paper, most_places, pages: Vec::new() }
    }

    /// Places the next puzzle, whose picture needs a side of so many millimetres. A page gets fewer figures than were
    /// asked for if they would be too small.
    pub fn add(&mut self, picture_side: f32) {
        let mut first = 0;
        if let Some(&last) = self.pages.last() {
            let arrangement = self.arrangement(picture_side.max(last.arrangement.picture_side));
            if last.count < arrangement.places {
                self.pages.pop();
                self.pages.push(PagePlan { arrangement, count: last.count + 1, ..last });
                return;
            }
            first = last.first + last.count;
        }
        let arrangement = self.arrangement(picture_side);
        self.pages.push(PagePlan { section: self.section, arrangement, first, count: 1 });
    }

    /// The arrangement with the most places for pictures of that side.
    fn arrangement(&self, picture_side: f32) -> Arrangement {
        let has_rules = self.section == Section::Puzzles;
        let mut arrangement = Arrangement { places: self.most_places, picture_side };
        while arrangement.places > 1 && !arrangement.fits(self.paper, has_rules) {
            arrangement.places -= 1;
        }
        arrangement
    }

    /// The index of the page that has the puzzle with this `index`. Both count from 0.
    pub fn page_of(&self, index: usize) -> usize {
        self.pages.partition_point(|page| page.first + page.count <= index)
    }
}
