#include "ui/analyse/table/reached_games.h"

#include "ui/analyse/record/variation_view.h"
#include "ui/analyse/table/games_card.h"
#include "ui/kit/buttons.h"
#include "ui/kit/widget_style.h"

#include <QPointer>

namespace wuzi {

ReachedGames::ReachedGames(BoardPlace& owner, Tabs& tabs, VariationView& variations)
    : AnalyseFeature(owner, tabs),
      m_variations(variations),
      m_listing(database().threads()),
      m_loading(database().threads())
{
    bind(Command::FilterGames,
         {.run = [this] { chooseFilter(); }, .buttonText = [] { return tr("Filter…"); }});
    connect(&owner, &BoardPlace::documentChanged, this, [this] { m_notice.close(); });
    // Whatever was asked for would come as a surprise afterwards.
    connect(&model(), &GameModel::changed, this, [this] { m_loading.cancel(); });
    connect(&owner, &Place::left, this, [this] {
        m_notice.close();
        m_listing.cancel();
        m_loading.cancel();
    });
}

QWidget* ReachedGames::makeCard()
{
    QPushButton* filter = makeButton(Command::FilterGames);
    setButtonKind(filter, ButtonKind::Quiet);
    setTextSize(filter, TextSize::Small);
    m_card = new GamesCard(filter, &side());
    m_card->showGames({}, {});
    connect(m_card, &GamesCard::gameChosen, this, &ReachedGames::open);
    connect(m_card, &GamesCard::ruleChosen, this, [this](Rule rule) {
        GameRecord line = model().record().lineTo(model().currentNode());
        line.variant.rule = rule;
        visit(line, line.tree.endOfLine(NodeId::Root));
    });
    return m_card;
}

void ReachedGames::showGames(const GamesAtPosition& games, GamesElsewhere elsewhere)
{
    m_card->showGames(games, GameFilterDialog::describe(m_query, m_choices));
    m_card->offer(elsewhere);
}

void ReachedGames::chooseFilter()
{
    m_variations.raise();
    database().run(
        m_listing, DatabaseService::Use::AskedRead,
        [](Database& database, const TaskRun& /*run*/, FilterChoices& choices) {
            choices = {listNames(database, NameKind::Player), listNames(database, NameKind::OpeningRule),
                       listCollections(database)};
        },
        [this](const FilterChoices& choices, bool hasFailed) {
            if (hasFailed)
                return;
            auto* dialog = new GameFilterDialog(choices, m_query, &window());
            connect(dialog, &QDialog::accepted, this, [this, dialog, choices] {
                m_query = dialog->query();
                m_choices = choices;
                emit queryChanged();
            });
            openDialog(dialog);
        });
}

void ReachedGames::visit(const GameRecord& game, NodeId node)
{
    const QPointer<Document> earlier = &document();
    tabs().openRecord(game, node);
    m_variations.raise();
    m_notice.show(tr("This game is from the database, turned to match the board."), tr("Go &back"),
                  [this, earlier] {
                      const int visited = tabs().indexOf(&document());
                      const bool isUntouched = !document().isModified();
                      if (!earlier)
                          return;
                      tabs().show(tabs().indexOf(earlier));
                      if (isUntouched)
                          tabs().close(visited);
                  });
}

void ReachedGames::open(qint64 id)
{
    database().run(
        m_loading, DatabaseService::Use::AskedRead,
        [id, position = model().position()](Database& database, const TaskRun& /*run*/,
                                            std::optional<GameOnBoard>& game) {
            game = loadGame(database, id, position);
        },
        [this](const std::optional<GameOnBoard>& game, bool hasFailed) {
            if (game)
                visit(game->record, game->node);
            else if (!hasFailed)
                place().object(tr("That game is no longer in the database."));
        });
}

} // namespace wuzi
