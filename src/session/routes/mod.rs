//! What is open over the board, its addresses, and moving between those things.

pub mod history;
mod navigation;
mod route;
mod screens;
mod stack;

pub use self::navigation::Navigate;
pub(super) use self::navigation::leave_solution;
pub use self::route::{LINK, Route, is_link};
pub use self::screens::Screen;
pub(crate) use self::screens::screen_table;
pub use self::stack::RouteStack;
