#include "ui/analyse/games/reached_games.h"

#include "ui/analyse/bench/workbench.h"
#include "ui/analyse/games/game_browser.h"
#include "ui/analyse/games/games_card.h"
#include "ui/analyse/games/listed_game_tools.h"

namespace wuzi {

ReachedGames::ReachedGames(BoardPlace& owner, Tabs& tabs, Workbench& bench)
    : AnalyseFeature(owner, tabs),
      m_bench(bench),
      m_tools(new ListedGameTools(owner, tabs)),
      m_browser(new GameBrowser(owner, *m_tools))
{
    bind(Command::FilterGames, {[this] { chooseFilter(); }});
    connect(m_tools, &ListedGameTools::visited, this, [this] { m_bench.raiseFull(); });
}

QWidget* ReachedGames::makeCard()
{
    m_games = new ListedGamesModel(database(), this);
    m_card = new GamesCard(*m_games, ListedGamesView::Width::Narrow, &side());
    connect(m_card, &GamesCard::filterWanted, this, &ReachedGames::chooseFilter);
    connect(m_card, &GamesCard::openingWanted, this,
            [this](const std::vector<qint64>& ids) { m_tools->open(ids, model().position()); });
    connect(m_card, &GamesCard::savingWanted, m_tools, &ListedGameTools::save);
    connect(m_card, &GamesCard::wideListWanted, this, [this] { m_browser->browse(m_games->wanted()); });
    connect(m_card, &GamesCard::ruleChosen, this, [this](Rule rule) {
        GameRecord line = model().record().lineTo(model().currentNode());
        line.variant.rule = rule;
        m_tools->visit(line, line.tree.endOfLine(NodeId::Root),
                       [] { return tr("These are the same moves under another rule."); });
    });
    return m_card;
}

void ReachedGames::showGames(const GamesAtPosition& games, GamesElsewhere elsewhere)
{
    m_card->showFilter(m_tools->describe(m_query), games);
    m_card->offer(elsewhere);
    m_games->list({model().position(), m_query, m_games->wanted().order});
}

void ReachedGames::chooseFilter()
{
    m_bench.raiseFull();
    m_tools->chooseFilter(m_query, &window(), [this](const GameQuery& query) {
        m_query = query;
        emit queryChanged();
    });
}

} // namespace wuzi
