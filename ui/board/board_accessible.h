#pragma once

namespace wuzi {

class BoardWidget;

/// Makes every BoardWidget a table of points for screen readers.
void installBoardAccessibility();

// These cost nothing unless a screen reader is running.

void notifyCursorMoved(BoardWidget& board);
void notifyBoardResized(BoardWidget& board);
void notifyAnnouncement(BoardWidget& board);

} // namespace wuzi
