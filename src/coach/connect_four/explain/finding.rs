use crate::coach::connect_four::explanation::Explanation;

/// An explanation of a fault, by how well it shows what differs from the better move.
pub(super) enum Finding {
    /// The difference is on the board, or a forced win away.
    Plain(Explanation),
    /// It takes a line of best play to see.
    Subtle(Explanation),
}
