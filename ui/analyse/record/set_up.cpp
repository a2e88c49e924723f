#include "ui/analyse/record/set_up.h"

#include "ui/analyse/record/set_up_panel.h"
#include "ui/place/board_link.h"

#include <QPointer>

namespace wuzi {

SetUp::SetUp(BoardPlace& owner, Tabs& tabs) : AnalyseFeature(owner, tabs)
{
    bind(Command::SetUp, {[this] { start(model().position()); }});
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

void SetUp::updateTexts()
{
    if (m_panel)
        showSetUpPanel(m_panel->stoneToPlace());
}

void SetUp::start(const Position& position)
{
    const bool comesFromElsewhere = !place().isInFront();
    // First, since a tab that is restored on entering would come in front of an empty board.
    shell().show(place());
    // A record's moves would not follow from other stones, so it is set up afresh unless it has none.
    if (comesFromElsewhere || place().isRefereed() || !model().record().isUnplayed()) {
        const QPointer<Document> earlier = &document();
        tabs().openRecord(GameRecord::fromPosition(position));
        m_goBack = [this, earlier, comesFromElsewhere] {
            const QPointer<Document> unwanted = &document();
            if (earlier)
                tabs().show(tabs().indexOf(earlier));
            if (unwanted)
                tabs().close(tabs().indexOf(unwanted), true);
            if (comesFromElsewhere)
                shell().run(Command::GoToPlay);
        };
    }
    showSetUpPanel(Stone::Black);
    place().say(setUpAdvice());
}

QString SetUp::setUpAdvice() const
{
    switch (m_panel->stoneToPlace()) {
    case Stone::Black: return tr("Black stones: choose a point to place one, and again to remove it.");
    case Stone::White: return tr("White stones: choose a point to place one, and again to remove it.");
    case Stone::None: break;
    }
    return tr("Choose a stone to remove it.");
}

void SetUp::showSetUpPanel(Stone toPlace)
{
    endSetUp();
    m_panel = new SetUpPanel(toPlace, m_goBack != nullptr, &side());
    m_panel->showToMove(model().position().toMove());
    const auto takeTool = [this] {
        place().boardLink().setTool([this](Point point) { placeStone(point); }, m_panel->stoneToPlace());
    };
    takeTool();
    // A choice made by its key takes the focus, which the next point needs.
    connect(m_panel, &SetUpPanel::stoneToPlaceChanged, this, [this, takeTool] {
        takeTool();
        place().say(setUpAdvice());
        board().setFocus();
    });
    connect(m_panel, &SetUpPanel::toMoveChosen, this, [this](Stone colour) {
        Position position = model().position();
        position.setToMove(colour);
        setUp(position);
        board().setFocus();
    });
    connect(m_panel, &SetUpPanel::clearPressed, this, [this] { setUp(Position(model().record().variant)); });
    connect(m_panel, &SetUpPanel::playPressed, this, [this] {
        if (model().position().outcome().isOver())
            place().object(tr("The game is already over in this position."));
        else
            shell().run(Command::PlayFromHere);
    });
    connect(m_panel, &SetUpPanel::studyPressed, this, [this] {
        endSetUp();
        shell().runUnlessOn(Command::Analyse);
    });
    connect(m_panel, &SetUpPanel::backPressed, this, [this] {
        messages().closeNotice();
        std::exchange(m_goBack, {})();
    });
    side().showPanel(m_panel, tr("Set up"));
    side().raisePanel(m_panel);
}

void SetUp::endSetUp()
{
    if (!m_panel)
        return;
    place().boardLink().setTool({});
    side().hidePanel(m_panel);
    m_panel->disconnect(this);
    m_panel->deleteLater();
    m_panel = nullptr;
    if (place().isInFront())
        place().takeFocus();
}

void SetUp::placeStone(Point point)
{
    Position position = model().position();
    const Stone stone = m_panel->stoneToPlace();
    position.setStone(point, position.board().at(point) == stone ? Stone::None : stone);
    setUp(position);
    board().announce(board().describe(point));
}

void SetUp::setUp(const Position& position)
{
    editor().perform(RecordEdit::setUp(model().record(), position));
}

} // namespace wuzi
