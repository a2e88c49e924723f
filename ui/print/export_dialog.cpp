#include "ui/print/export_dialog.h"

#include "core/study/stored_review.h"
#include "ui/kit/buttons.h"
#include "ui/kit/file_dialogs.h"
#include "ui/kit/theme.h"
#include "ui/kit/widget_style.h"
#include "ui/print/export_form.h"
#include "ui/print/sheet_preview.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressBar>
#include <QScreen>
#include <QScrollArea>

namespace wuzi {
namespace {

bool hasReview(const GameRecord& record)
{
    return readReview(record, record.tree.endOfLine(NodeId::Root)).reviewedCount() > 0;
}

} // namespace

ExportDialog::ExportDialog(SheetRecipe recipe, Offer offer, Worker& painter, QWidget* parent)
    : QDialog(parent),
      m_recipe(std::move(recipe)),
      m_offer(std::move(offer)),
      m_preview(new SheetPreview(this)),
      m_progress(new QProgressBar(this)),
      m_pageNumber(new QLabel(this)),
      m_notice(plainLabel(this, TextSize::Small)),
      m_making(&painter)
{
    setWindowTitle(tr("Export or print"));
    auto* kinds =
        new Segments(tr("What to export"), {tr("Diagram"), tr("Game sheet"), tr("Problem sheet")}, this);
    kinds->button(0)->setEnabled(m_offer.hasGame || m_recipe.shown.has_value());
    kinds->button(1)->setEnabled(m_offer.hasGame);
    kinds->button(2)->setEnabled(m_offer.hasProblems);
    kinds->setCurrent(static_cast<int>(m_recipe.choice.kind));

    auto* options = new QScrollArea(this);
    QBoxLayout* optionColumn = scrollingColumn(*options);
    m_form = new ExportForm(m_recipe.choice, static_cast<int>(m_recipe.record.movesTo(m_recipe.node).size()),
                            hasReview(m_recipe.record), m_recipe.games.size(), options->widget());
    optionColumn->addWidget(m_form);
    optionColumn->addStretch(1);
    options->setFixedWidth(19 * fontMetrics().height());

    auto* grid = new QGridLayout(this);
    grid->addWidget(kinds, 0, 0, 1, 2);
    grid->addWidget(options, 1, 0, 2, 1);
    grid->addWidget(m_preview, 1, 1);
    grid->addLayout(makeSteps(), 2, 1);
    grid->addWidget(m_notice, 3, 0, 1, 2);
    grid->addWidget(makeButtons(), 4, 0, 1, 2);
    grid->setHorizontalSpacing(2 * spacingStep);
    resize((QSize(50, 40) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.92));

    connect(kinds, &Segments::chosen, this,
            [this](int index) { m_form->setKind(static_cast<ExportChoice::Kind>(index)); });
    connect(&m_making, &AnyTask::progressed, m_progress, &QProgressBar::setValue);
    connect(m_form, &ExportForm::changed, this, &ExportDialog::followForm);
    connect(m_preview, &SheetPreview::pageChanged, this, &ExportDialog::followPreview);
    connect(this, &QDialog::finished, this, [this] { m_making.cancel(); });
    kinds->button(kinds->current())->setFocus();
    makeSheet();
}

void ExportDialog::setRepeats(const QList<Diary::Repeat>& repeats)
{
    m_recipe.repeats = repeats;
    if (m_recipe.choice.selection.source == ExportChoice::Source::Mistakes) {
        m_recipe.problems.reset();
        makeSheet();
    }
}

QLayout* ExportDialog::makeSteps()
{
    const auto makeStep = [this](const QString& text, Qt::Key key, int step) {
        auto* button = new QPushButton(text, this);
        button->setAutoDefault(false);
        button->setShortcut(key);
        connect(button, &QPushButton::clicked, this, [this, step] { m_preview->turnPages(step); });
        return button;
    };
    m_previous = makeStep(tr("Previous page"), Qt::Key_PageUp, -1);
    m_next = makeStep(tr("Next page"), Qt::Key_PageDown, 1);
    m_pageNumber->setAlignment(Qt::AlignCenter);
    auto* row = new QHBoxLayout;
    row->addWidget(m_previous);
    row->addWidget(m_pageNumber, 1);
    row->addWidget(m_progress, 1);
    row->addWidget(m_next);
    return row;
}

QWidget* ExportDialog::makeButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_save = buttons->addButton(tr("&Save as…"), QDialogButtonBox::AcceptRole);
    m_copy = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    m_print = buttons->addButton(tr("&Print…"), QDialogButtonBox::ActionRole);
    m_save->setDefault(true);
    connect(m_save, &QPushButton::clicked, this, &ExportDialog::chooseFile);
    connect(m_print, &QPushButton::clicked, this, &ExportDialog::choosePrinter);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        emit copyWanted();
        accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void ExportDialog::followForm()
{
    if (m_form->choice().selection != m_recipe.choice.selection)
        m_recipe.problems.reset();
    m_recipe.choice = m_form->choice();
    makeSheet();
}

void ExportDialog::makeSheet()
{
    m_progress->setValue(0);
    m_making.start(
        [recipe = m_recipe](const TaskRun& run) mutable {
            const Sheet sheet = recipe.make(run.stop(), run);
            return std::pair(sheet, recipe);
        },
        [this](const std::pair<Sheet, SheetRecipe>& made) {
            m_recipe.problems = made.second.problems;
            m_recipe.notice = made.second.notice;
            m_preview->setSheet(made.first);
        });
    followPreview();
}

void ExportDialog::followPreview()
{
    const bool isProblemSet = m_recipe.choice.kind == ExportChoice::Kind::ProblemSet;
    const bool isSolving = m_making.isRunning() && isProblemSet && !m_recipe.problems;
    m_notice->setText(m_recipe.notice);
    m_notice->setVisible(isProblemSet && m_recipe.problems && !m_recipe.notice.isEmpty());
    const std::size_t pages = m_preview->sheet().pages.size();
    m_progress->setVisible(isSolving);
    m_pageNumber->setText(isSolving ? tr("Finding the answers…")
                                    : tr("Page %1 of %2").arg(m_preview->page() + 1).arg(pages));
    m_pageNumber->setVisible(isSolving || pages > 1);
    for (QWidget* part : {m_previous, m_next})
        part->setVisible(!isSolving && pages > 1);
    // A sheet that is not ready yet is finished by the job that saves or prints it.
    m_save->setEnabled(m_making.isRunning() || pages > 0);
    m_print->setEnabled(m_save->isEnabled());
    m_copy->setVisible(m_recipe.choice.kind == ExportChoice::Kind::OneDiagram);
}

void ExportDialog::chooseFile()
{
    QStringList filters{tr("PDF document (*.pdf)")};
    if (m_recipe.choice.kind == ExportChoice::Kind::OneDiagram)
        filters = QStringList{tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)")} + filters;
    const QString title = m_recipe.choice.problems.title.simplified().remove(u'/');
    QString stem = m_offer.stem;
    if (m_recipe.choice.kind == ExportChoice::Kind::ProblemSet)
        stem = QFileInfo(stem).dir().filePath(title.isEmpty() ? ProblemSheet::tr("Problems") : title);
    askForFile(this, {windowTitle(), stem, filters, FileQuestion::Wanted::FileToWrite},
               [this](const QString& path) {
                   emit saveWanted(path);
                   accept();
               });
}

void ExportDialog::choosePrinter()
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(QPageSize(m_recipe.choice.paper));
    printer->setFullPage(true);
    auto* dialog = new QPrintDialog(printer.get(), this);
    connect(dialog, &QDialog::accepted, this, [this, printer] {
        emit printWanted(printer);
        accept();
    });
    openDialog(dialog);
}

} // namespace wuzi
