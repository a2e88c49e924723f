#include "ui/analyse/record/text_finder.h"

#include "core/record/move_text.h"
#include "ui/analyse/bench/workbench.h"
#include "ui/analyse/lines/answer_panel.h"
#include "ui/kit/buttons.h"

#include <QLineEdit>
#include <QPushButton>

namespace wuzi {
namespace {

constexpr std::size_t mostMatches = 1000;

} // namespace

TextFinder::TextFinder(BoardPlace& owner, Tabs& tabs, Workbench& bench)
    : AnalyseFeature(owner, tabs), m_bench(bench)
{
    bind(Command::FindText, {[this] {
             if (!m_panel)
                 makePanel();
             m_bench.showTool(m_panel, tr("Find"));
             m_bench.raiseTool(m_panel);
             m_field->setFocus();
             m_field->selectAll();
             search();
         }});
    connect(&owner, &BoardPlace::documentChanged, this, &TextFinder::close);
    connect(&editor(), &Editor::gamesArranged, this, &TextFinder::close);
}

void TextFinder::updateTexts()
{
    close();
    if (m_panel)
        std::exchange(m_panel, nullptr)->deleteLater();
}

void TextFinder::makePanel()
{
    m_panel = new QWidget(&side());
    m_field = new QLineEdit(m_panel);
    m_field->setPlaceholderText(tr("Words in a comment or a label"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_answer = new AnswerPanel(m_panel);
    QPushButton* done = sideButton(m_panel);
    done->setText(tr("Close"));
    auto* grid = new QGridLayout(m_panel);
    grid->setContentsMargins(0, spacingStep, 0, 0);
    grid->addWidget(m_field, 0, 0);
    grid->addWidget(done, 0, 1);
    grid->addWidget(m_answer, 1, 0, 1, 2);

    LineList& list = m_answer->lines();
    connect(m_field, &QLineEdit::textChanged, this, &TextFinder::search);
    connect(m_field, &QLineEdit::returnPressed, this, [this, &list] {
        if (m_matches.empty())
            return;
        list.setCurrentRow((list.currentRow() + 1) % list.count());
        visit(list.currentRow());
    });
    connect(&list, &LineList::chosen, this, [this, &list] { visit(list.currentRow()); });
    connect(done, &QPushButton::clicked, this, [this] {
        close();
        place().takeFocus();
    });
}

void TextFinder::search()
{
    m_searching.start(
        [data = document().data(), text = m_field->text()](const Progress& progress) {
            return findText(data.games(), text, mostMatches, [&] { return progress(0); });
        },
        [this](std::vector<TextMatch> matches) {
            m_matches = std::move(matches);
            showMatches();
        });
}

void TextFinder::showMatches()
{
    const DocumentData data = document().data();
    std::vector<OfferedLine> lines;
    for (const TextMatch& match : m_matches) {
        const std::vector<Move> moves = data.game(match.game).movesTo(match.node);
        QStringList parts;
        if (data.gameCount() > 1)
            parts << tr("Game %L1").arg(match.game + 1);
        if (!moves.empty())
            parts << QString("%1. %2").arg(moves.size()).arg(toQString(moves.back()));
        lines.push_back({(parts << match.excerpt).join(" · ")});
    }
    QString sentence = tr("Found: %L1. Enter goes to each in turn.").arg(lines.size());
    if (lines.empty())
        sentence = m_field->text().trimmed().isEmpty() ? QString() : tr("Nothing found.");
    else if (lines.size() == mostMatches)
        sentence = tr("These are the first %L1. Enter goes to each in turn.").arg(lines.size());
    m_answer->showAnswer(sentence, lines);
    m_answer->lines().setCurrentRow(-1);
    board().announce(sentence);
}

void TextFinder::visit(std::size_t match)
{
    const TextMatch found = m_matches.at(match);
    editor().showGame(found.game);
    model().goTo(model().record().tree.nearestInTree(found.node));
    m_bench.raiseTool(m_panel);
    place().say(found.excerpt);
}

void TextFinder::close()
{
    m_searching.cancel();
    m_matches.clear();
    if (!m_panel)
        return;
    m_answer->showAnswer({}, {});
    m_bench.hideTool(m_panel);
}

} // namespace wuzi
