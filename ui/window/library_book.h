#pragma once

#include "core/document/opening_book.h"
#include "core/support/task.h"
#include "ui/play/play_feature.h"

namespace wuzi {

/// Lets the computer in Play take its moves from a library that is open in Analyse.
class LibraryBook : public PlayFeature {
    Q_OBJECT

public:
    LibraryBook(BoardPlace& play, PlaySession& session, BoardPlace& analyse);
    ~LibraryBook() override { table().setBook({}); }
    Q_DISABLE_COPY_MOVE(LibraryBook)

private:
    void start();
    void stop();
    void noteBookMove();

    BoardPlace& m_analyse;
    /// Empty while there is no book.
    QString m_name;
    Task<OpeningBook> m_indexing;
};

} // namespace wuzi
