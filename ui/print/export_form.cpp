#include "ui/print/export_form.h"

#include "core/record/move_text.h"
#include "ui/kit/elision.h"
#include "ui/kit/file_dialogs.h"
#include "ui/kit/widget_style.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace wuzi {
namespace {

using Kind = ExportChoice::Kind;
using Source = ExportChoice::Source;

constexpr int longestCaption = 300;

} // namespace

ExportForm::ExportForm(ExportChoice choice, int lastMove, bool hasReview, qsizetype gameCount,
                       QWidget* parent)
    : QWidget(parent), m_choice(std::move(choice)), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    addProblemRows();
    addSwitch(tr("All %L1 games, as a &bulletin").arg(gameCount), m_choice.isBulletin,
              [this, gameCount] { return m_choice.kind == Kind::WholeGame && gameCount > 1; });
    addDiagramRows(lastMove, hasReview || gameCount > 1);
    follow();
}

void ExportForm::setKind(Kind kind)
{
    m_choice.kind = kind;
    follow();
}

void ExportForm::addProblemRows()
{
    ExportChoice::Selection& selection = m_choice.selection;
    const auto hasProblems = [this] { return m_choice.kind == Kind::ProblemSet; };
    const auto isFrom = [hasProblems, &selection](Source source) {
        return [hasProblems, &selection, source] { return hasProblems() && selection.source == source; };
    };
    addList(
        tr("&From:"), {tr("Wuzi’s puzzles"), tr("My mistakes"), tr("A puzzle set")},
        static_cast<int>(selection.source),
        [&selection](int index) { selection.source = static_cast<Source>(index); }, hasProblems);
    m_file = new QPushButton(this);
    m_file->setAutoDefault(false);
    connect(m_file, &QPushButton::clicked, this, &ExportForm::chooseFile);
    addRow(tr("F&ile:"), m_file, isFrom(Source::File));

    // The last kind repeats failed puzzles, which “My mistakes” has.
    QStringList themes = PuzzleFilter::kindNames();
    themes.removeLast();
    addList(
        tr("T&heme:"), themes, selection.theme, [&selection](int index) { selection.theme = index; },
        isFrom(Source::Shipped));
    addList(
        tr("&Rule:"), PuzzleFilter::ruleNames(), selection.rule,
        [&selection](int index) { selection.rule = index; }, isFrom(Source::Shipped));
    addList(
        tr("&Difficulty:"), {tr("Any"), tr("Easy"), tr("Medium"), tr("Hard")},
        static_cast<int>(selection.difficulty),
        [&selection](int index) { selection.difficulty = static_cast<ExportChoice::Difficulty>(index); },
        isFrom(Source::Shipped));
    auto* count = new QSpinBox(this);
    count->setRange(1, Problem::most);
    count->setValue(selection.count);
    connect(count, &QSpinBox::valueChanged, this, [this, &selection](int value) {
        selection.count = value;
        follow();
    });
    addRow(tr("How &many:"), count,
           [hasProblems, &selection] { return hasProblems() && selection.source != Source::File; });
    auto* others = new QPushButton(tr("Pick other p&uzzles"), this);
    others->setAutoDefault(false);
    connect(others, &QPushButton::clicked, this, [this, &selection] {
        ++selection.seed;
        follow();
    });
    addRow({}, others, isFrom(Source::Shipped));

    addText(tr("&Title:"), m_choice.problems.title, hasProblems);
    constexpr auto counts = ProblemSheet::countsPerPage;
    QStringList names;
    std::ranges::transform(counts, std::back_inserter(names), [](int each) { return QString::number(each); });
    addList(
        tr("To a pa&ge:"), names, static_cast<int>(names.indexOf(QString::number(m_choice.problems.perPage))),
        [this, counts](int index) { m_choice.problems.perPage = counts.at(index); }, hasProblems);
    addSwitch(tr("&Answers on the last page"), m_choice.problems.hasAnswers, hasProblems);
}

void ExportForm::addDiagramRows(int lastMove, bool hasReview)
{
    const auto isDiagram = [this] { return m_choice.kind == Kind::OneDiagram; };
    const auto isSheet = std::not_fn(isDiagram);
    const auto always = [] { return true; };
    addList(
        tr("Pap&er:"), {"A4", tr("US Letter")}, m_choice.paper == QPageSize::Letter ? 1 : 0,
        [this](int index) { m_choice.paper = index == 0 ? QPageSize::A4 : QPageSize::Letter; }, isSheet);
    const auto addLook = [this](bool& isOnWood, const Condition& isShown) {
        addList(
            tr("&Look:"), {tr("As on screen"), tr("Black and white")}, isOnWood ? 0 : 1,
            [&isOnWood](int index) { isOnWood = index == 0; }, isShown);
    };
    addLook(m_choice.isDiagramOnWood, isDiagram);
    addLook(m_choice.isSheetOnWood, isSheet);

    QStringList starts{tr("None"), tr("All")};
    for (int move = 2; move <= lastMove; ++move)
        starts << tr("From move %1").arg(move);
    addList(
        tr("&Move numbers:"), starts, m_choice.firstNumber.value_or(0),
        [this](int index) { m_choice.firstNumber = index == 0 ? std::nullopt : std::optional(index); },
        isDiagram);
    addText(tr("Cap&tion:"), m_choice.caption, [this] { return m_choice.kind != Kind::ProblemSet; });
    addSwitch(tr("Crop to the sto&nes"), m_choice.isCropped, always);
    addSwitch(tr("C&oordinates"), m_choice.showsCoordinates, always);
    addSwitch(tr("Mar&ks and labels"), m_choice.showsMarks, always);
    addSwitch(hasReview ? tr("The &review’s remarks") : tr("Remarks (review the game first)"),
              m_choice.hasRemarks, [this] { return m_choice.kind == Kind::WholeGame; })
        ->setEnabled(hasReview);
}

void ExportForm::addRow(const QString& label, QWidget* field, const Condition& isShown)
{
    if (label.isEmpty())
        m_form->addRow(field);
    else
        m_form->addRow(label, field);
    m_conditions.push_back(isShown);
}

void ExportForm::addList(const QString& label, const QStringList& names, int current,
                         const std::function<void(int)>& take, const Condition& isShown)
{
    auto* list = new QComboBox(this);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->addItems(names);
    list->setCurrentIndex(current);
    connect(list, &QComboBox::currentIndexChanged, this, [this, take](int index) {
        take(index);
        follow();
    });
    addRow(label, list, isShown);
}

QCheckBox* ExportForm::addSwitch(const QString& text, bool& value, const Condition& isShown)
{
    auto* box = new QCheckBox(text, this);
    box->setChecked(value);
    connect(box, &QCheckBox::toggled, this, [this, &value](bool isOn) {
        value = isOn;
        follow();
    });
    addRow({}, box, isShown);
    return box;
}

void ExportForm::addText(const QString& label, QString& value, const Condition& isShown)
{
    auto* field = new QLineEdit(value, this);
    field->setMaxLength(longestCaption);
    connect(field, &QLineEdit::textChanged, this, [this, &value](const QString& text) {
        value = text;
        follow();
    });
    addRow(label, field, isShown);
}

void ExportForm::chooseFile()
{
    askForFile(this, {tr("Open puzzles"), m_choice.selection.file, FileQuestion::puzzleSets()},
               [this](const QString& path) {
                   m_choice.selection.file = path;
                   follow();
               });
}

void ExportForm::follow()
{
    for (int row = 0; row < m_form->rowCount(); ++row)
        m_form->setRowVisible(row, m_conditions[row]());
    const QString name = printable(QFileInfo(m_choice.selection.file).fileName());
    const QString shortName = elided(fontMetrics(), name, Qt::ElideMiddle, 9 * fontMetrics().height());
    m_file->setText(name.isEmpty() ? tr("Choose…") : QString(shortName).replace(u'&', "&&"));
    emit changed();
}

} // namespace wuzi
