#include "ui/analyse/position_actions.h"

#include "core/play/computer_player.h"
#include "core/text/wording.h"
#include "ui/analyse/widgets/set_up_panel.h"
#include "ui/play/widgets/new_game_dialog.h"

namespace wuzi {

PositionActions::PositionActions(const WindowParts& parts, DocumentSession& session, UndoActions& undo,
                                 BoardLink& boardLink)
    : Feature(parts), m_session(session), m_undo(undo), m_boardLink(boardLink)
{
    QMenu* menu = menus().record;
    addAction(menu, QT_TR_NOOP("Set &up a position"), {{"Ctrl+U"}}, [this] { startSetUp(); });
    enableWhile(
        addAction(menu, QT_TR_NOOP("&Play from here…"), {{"Ctrl+Shift+P"}}, [this] { playFromHere(); }),
        [this] { return !model().position().outcome().isOver(); });
    enableWhile(addAction(menu, QT_TR_NOOP("Stud&y a copy of this game"), {},
                          [this] { m_session.openRecord(model().record(), model().currentNode()); }),
                [this] { return model().mode() == GameModel::Mode::Game; });
    m_usesBook =
        addAction(menu, QT_TR_NOOP("The &computer plays from this library"), {}, [this] { toggleBook(); });
    m_usesBook->setCheckable(true);
    enableWhile(m_usesBook, [this] { return m_usesBook->isChecked() || m_session.isOpenedRecord(); });

    connect(&table(), &Table::bookMovePlayed, this, &PositionActions::noteBookMove);
    connect(&model(), &GameModel::gameAboutToBeReplaced, this, [this] {
        m_goBack = {};
        endSetUp();
    });
    connect(&model(), &GameModel::changed, this, [this] {
        if (model().currentNode() != NodeId::Root)
            endSetUp();
        else if (m_panel)
            m_panel->showToMove(model().position().toMove());
    });
}

PositionActions::~PositionActions()
{
    table().setBook({});
}

void PositionActions::updateTexts()
{
    if (m_usesBook->isChecked())
        m_usesBook->setText(
            tr("The &computer plays from “%1”").arg(m_bookName.simplified().replace(u'&', "&&")));
    if (m_panel)
        showSetUpPanel(m_panel->stoneToPlace());
}

void PositionActions::startSetUp()
{
    // A record's moves would not follow from other stones, so it is set up afresh unless it has none.
    if (!m_session.isOpenedRecord() || model().record().tree.firstChild(NodeId::Root) != NodeId::None) {
        // A game with a friend cannot be taken up again by one side.
        const auto goBack = table().setup().hasRemote() ? nullptr : m_session.wayBack();
        m_session.openRecord(GameRecord::fromPosition(model().position()));
        m_goBack = goBack;
    }
    showSetUpPanel(Stone::Black);
    messages().say(setUpAdvice());
}

QString PositionActions::setUpAdvice() const
{
    switch (m_panel->stoneToPlace()) {
    case Stone::Black: return tr("Black stones: choose a point to place one, and again to remove it.");
    case Stone::White: return tr("White stones: choose a point to place one, and again to remove it.");
    case Stone::None: break;
    }
    return tr("Choose a stone to remove it.");
}

void PositionActions::showSetUpPanel(Stone toPlace)
{
    endSetUp();
    m_panel = new SetUpPanel(toPlace, m_goBack != nullptr, &side());
    m_panel->showToMove(model().position().toMove());
    const auto takeTool = [this] {
        m_boardLink.setTool([this](Point point) { placeStone(point); }, m_panel->stoneToPlace());
    };
    takeTool();
    // A choice made by its key takes the focus, which the next point needs.
    connect(m_panel, &SetUpPanel::stoneToPlaceChanged, this, [this, takeTool] {
        takeTool();
        messages().say(setUpAdvice());
        board().setFocus();
    });
    connect(m_panel, &SetUpPanel::toMoveChosen, this, [this](Stone colour) {
        Position position = model().position();
        position.setToMove(colour);
        setUp(position);
        board().setFocus();
    });
    connect(m_panel, &SetUpPanel::clearPressed, this, [this] { setUp(Position(model().record().variant)); });
    connect(m_panel, &SetUpPanel::playPressed, this, &PositionActions::playFromHere);
    connect(m_panel, &SetUpPanel::studyPressed, this, [this] {
        endSetUp();
        emit analysisWanted();
    });
    connect(m_panel, &SetUpPanel::backPressed, this, [this] {
        messages().closeNotice();
        std::exchange(m_goBack, {})();
    });
    side().showPanel(m_panel, tr("Set up"));
    side().raisePanel(m_panel);
}

void PositionActions::endSetUp()
{
    if (SetUpPanel* panel = std::exchange(m_panel, nullptr)) {
        m_boardLink.setTool({});
        side().hidePanel(panel);
        panel->disconnect(this);
        panel->deleteLater();
        board().setFocus();
    }
}

void PositionActions::placeStone(Point point)
{
    Position position = model().position();
    const Stone stone = m_panel->stoneToPlace();
    position.setStone(point, position.board().at(point) == stone ? Stone::None : stone);
    setUp(position);
    board().announce(board().describe(point));
}

void PositionActions::setUp(const Position& position)
{
    m_undo.perform(RecordEdit::setUp(model().record(), position));
}

void PositionActions::playFromHere()
{
    if (model().position().outcome().isOver()) {
        messages().object(tr("The game is already over in this position."));
        return;
    }
    // The user is offered the side to move, against the opponent last played.
    const GameSetup last = GameSetup::remembered(settings());
    GameSetup offered;
    (model().position().toMove() == Stone::Black ? offered.white : offered.black) =
        last.white.isHuman() ? last.black : last.white;
    auto* dialog = new NewGameDialog(offered, settings(), &window());
    dialog->setWindowTitle(tr("Play from here: %1").arg(Wording::toMove(model().position().toMove())));
    dialog->hideVariant();
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, line = model().record().lineTo(model().currentNode())] {
                GameRecord game = line;
                dialog->setup().applyTo(game, QDateTime::currentDateTime());
                model().startAtEnd(game);
            });
    openDialog(dialog);
}

void PositionActions::toggleBook()
{
    const auto stop = [this] {
        m_indexing.cancel();
        table().setBook({});
        m_usesBook->setChecked(false);
        m_usesBook->setEnabled(m_session.isOpenedRecord());
        retranslate();
        messages().endProgress();
        messages().say(tr("The computer finds its own moves."));
    };
    if (!m_usesBook->isChecked())
        return stop();
    m_bookName = m_session.document().name();
    updateTexts();
    messages().startProgress(tr("Preparing “%1” for the computer…").arg(m_bookName), stop);
    m_indexing.start(
        [library = model().record()](const Progress& goesOn) {
            return OpeningBook{library, PositionIndex(library, [&] { return goesOn(0); })};
        },
        [this](OpeningBook book) {
            table().setBook(
                {[book = std::move(book)](const Position& position) { return book.choose(position); },
                 watchablePace});
            messages().endProgress();
            messages().say(tr("The computer will take its moves from “%1”. Start a game, or play from here.")
                               .arg(m_bookName));
        });
}

void PositionActions::noteBookMove()
{
    const NodeId node = model().currentNode();
    const QString note = tr("From the library “%1”.").arg(m_bookName);
    if (model().record().tree.value(node, "C").isEmpty()) {
        model().edit([&](GameRecord& record) {
            record.tree.setValue(node, "C", note);
            return node;
        });
    }
    messages().say(tr("%1 %2", "two sentences").arg(messages().remark(), note));
}

} // namespace wuzi
