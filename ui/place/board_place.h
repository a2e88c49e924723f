#pragma once

#include "core/document/document.h"
#include "core/game/game_model.h"
#include "ui/board/board_widget.h"
#include "ui/kit/board_page.h"
#include "ui/place/feature.h"
#include "ui/place/widgets/side_column.h"

namespace wuzi {

class BoardLink;
class EngineLog;
class Tabs;

/// What Play and Analyse have in common: a game on a board, with a column beside it.
class BoardPlace : public Place {
    Q_OBJECT

public:
    explicit BoardPlace(Shell& shell);

    virtual GameModel& model() = 0;
    /// What Save writes.
    virtual Document& document() const = 0;
    /// Whether Save means the game's own file in My games, and not one that the user names.
    virtual bool savesInLibrary() const { return false; }
    /// Whether another document is on its way to the board.
    virtual bool isAboutToChange() const { return false; }
    /// Makes all that is on the board a part of document().
    virtual void prepareToSave() {}
    BoardWidget& board() const { return *m_board; }
    SideColumn& side() const { return *m_side; }
    BoardPage& page() const { return *m_page; }
    BoardLink& boardLink() const { return *m_boardLink; }
    EngineLog& engineLog() const { return *m_engineLog; }

    /// A move that the user has entered.
    virtual void enter(Move move) = 0;
    virtual void perform(const RecordEdit& edit) = 0;
    /// The user wants to play on from an earlier move.
    virtual void goBackTo(NodeId node) { model().goTo(node); }
    virtual bool awaitsUser() const { return true; }
    virtual bool allowsHelp() const { return true; }
    /// The user has been shown something that helps with the next move.
    virtual void noteHelp() {}
    /// The side that is shown the other's threats unasked, if any.
    virtual Stone warnedColour() const { return Stone::None; }

    /// Whether the moves and the result are Play's, as in one of my games.
    bool isRefereed() const { return !document().gameId().isNull(); }
    bool isModified() const override { return document().isModified(); }
    BoardWidget* shownBoard() const override { return m_board; }
    QBoxLayout& noticeColumn() override { return m_page->column(); }
    void takeFocus() override { m_board->setFocus(); }

signals:
    /// The model, or whose turn it is.
    void changed();
    /// Another document is on the board.
    void documentChanged();

protected:
    /// The features that both places have. Call it once the model and the document exist.
    void addSharedFeatures(const Tabs& tabs);

    /// Above the board and the column.
    void addToTop(QWidget* row) { m_whole->insertWidget(0, row); }

private:
    QBoxLayout* m_whole;
    BoardPage* m_page;
    BoardWidget* m_board;
    SideColumn* m_side;
    BoardLink* m_boardLink = nullptr;
    EngineLog* m_engineLog = nullptr;
};

/// A feature of such a place.
class BoardFeature : public Feature {
protected:
    explicit BoardFeature(BoardPlace& place) : Feature(place.shell(), &place), m_boardPlace(place) {}

    BoardPlace& place() const { return m_boardPlace; }
    GameModel& model() const { return m_boardPlace.model(); }
    Document& document() const { return m_boardPlace.document(); }
    BoardWidget& board() const { return m_boardPlace.board(); }
    SideColumn& side() const { return m_boardPlace.side(); }

    /// How far ahead the coach may speak. A game from elsewhere, or under an opening rule, is a club
    /// player's.
    Reach reach() const;
    /// A button that leaves the keyboard with the board. With `isShown`, it comes and goes as the place
    /// changes.
    QPushButton* makeButton(Command command, Icon icon = Icon::None,
                            const std::function<bool()>& isShown = {});

private:
    BoardPlace& m_boardPlace;
};

} // namespace wuzi
