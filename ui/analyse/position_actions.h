#pragma once

#include "core/document/document_session.h"
#include "core/document/opening_book.h"
#include "ui/place/board_link.h"
#include "ui/place/undo_actions.h"

namespace wuzi {

class SetUpPanel;

/// The ways between studying and playing: setting up a position, playing on from one, studying a game, and
/// letting the computer play from a library.
class PositionActions : public Feature {
    Q_OBJECT

public:
    PositionActions(const WindowParts& parts, DocumentSession& session, UndoActions& undo,
                    BoardLink& boardLink);
    ~PositionActions() override;

signals:
    void analysisWanted();

private:
    void updateTexts() override;
    void startSetUp();
    QString setUpAdvice() const;
    void showSetUpPanel(Stone toPlace);
    void endSetUp();
    void placeStone(Point point);
    void setUp(const Position& position);
    void playFromHere();
    void toggleBook();
    void noteBookMove();

    DocumentSession& m_session;
    UndoActions& m_undo;
    BoardLink& m_boardLink;
    /// Null unless a position is being set up.
    SetUpPanel* m_panel = nullptr;
    /// Brings back what the set-up took the place of, if anything.
    std::function<void()> m_goBack;
    QAction* m_usesBook = nullptr;
    QString m_bookName;
    BackgroundJob<OpeningBook> m_indexing;
};

} // namespace wuzi
