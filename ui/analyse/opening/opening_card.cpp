#include "ui/analyse/opening/opening_card.h"

#include "core/game/opening_wording.h"
#include "core/preparation/preparation_wording.h"
#include "core/record/move_text.h"
#include "core/rules/mirrors.h"
#include "core/study/study_wording.h"
#include "ui/analyse/opening/fifths_chart.h"
#include "ui/kit/buttons.h"
#include "ui/kit/text_size.h"
#include "ui/kit/theme.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QTextDocument>
#include <QTreeWidget>

namespace wuzi {

OpeningCard::OpeningCard(QWidget* parent)
    : Card(parent),
      m_list(new QTreeWidget(this)),
      m_chart(new FifthsChart(this)),
      m_advice(plainLabel(this, TextSize::Small)),
      m_keep(sideButton(this))
{
    m_list->setObjectName("openingRows");
    m_list->setColumnCount(ColumnCount);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->header()->setSectionResizeMode(QHeaderView::Fixed);
    m_list->header()->setSectionsMovable(false);
    setTextSize(m_list->header(), TextSize::Small);
    m_list->installEventFilter(this);
    m_advice->setObjectName("openingAdvice");
    m_advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_advice->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    m_keep->setObjectName("keepOpening");
    setTextSize(m_keep, TextSize::Small);
    connect(m_keep, &QPushButton::clicked, this, &OpeningCard::keepWanted);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const int row = m_list->currentIndex().row(); row >= 0)
            m_chosen = {m_content.rows.at(row).point, m_content.rows.at(row).prepared.has_value()};
        showChosen();
        emit rowChosen();
    });
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, [this] { emit playWanted(chosenRow()->point); });

    // A widget would keep its least height in a card that is too low, and lie under the advice. A strut
    // yields.
    auto* rows = new QHBoxLayout;
    rows->addStrut(5 * fontMetrics().height());
    rows->addWidget(m_list);
    auto* last = new QHBoxLayout;
    last->addWidget(m_advice, 1);
    last->addWidget(m_keep, 0, Qt::AlignBottom);
    column().setContentsMargins(spacingStep, spacingStep / 2, spacingStep, spacingStep / 2);
    column().setSpacing(spacingStep / 4);
    column().addLayout(rows, 1);
    column().addWidget(m_chart);
    column().addLayout(last);
}

void OpeningCard::setContent(Content content)
{
    if (content.question != m_content.question)
        m_chosen.reset();
    m_content = std::move(content);
    const QSignalBlocker quiet(m_list);
    // Items are used again, so that the list keeps its place.
    while (m_list->topLevelItemCount() > std::ssize(m_content.rows))
        delete m_list->takeTopLevelItem(m_list->topLevelItemCount() - 1);
    m_list->setAutoScroll(false);
    for (int index = 0; index < std::ssize(m_content.rows); ++index) {
        QTreeWidgetItem* item =
            index < m_list->topLevelItemCount() ? m_list->topLevelItem(index) : new QTreeWidgetItem(m_list);
        fill(*item, m_content.rows[index]);
        if (&m_content.rows[index] == chosenRow())
            m_list->setCurrentItem(item);
    }
    m_list->setAutoScroll(true);
    showColumns();
    showChosen();
}

const OpeningCard::Row* OpeningCard::chosenRow() const
{
    auto found = std::ranges::find_if(m_content.rows, [this](const Row& row) {
        return std::pair(row.point, row.prepared.has_value()) == m_chosen;
    });
    if (found == m_content.rows.end() && m_chosen)
        found = std::ranges::find(m_content.rows, m_chosen->first, &Row::point);
    if (found != m_content.rows.end())
        return &*found;
    return m_content.rows.empty() ? nullptr : &m_content.rows.front();
}

bool OpeningCard::isBeingRead() const
{
    return m_list->hasFocus();
}

bool OpeningCard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        emit rowChosen();
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    if ((key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && chosenRow()) {
        emit playWanted(chosenRow()->point);
        return true;
    }
    // A typed point is for the board, and these keys step through the record.
    if (key.text().isEmpty() && key.key() != Qt::Key_PageUp && key.key() != Qt::Key_PageDown)
        return false;
    event->ignore();
    return true;
}

bool OpeningCard::isOnOffers() const
{
    const Opening& placing = m_content.question.placing;
    return placing.isAt(OpeningStep::Kind::Offer) || placing.isAt(OpeningStep::Kind::Pick);
}

void OpeningCard::showColumns()
{
    m_list->setAccessibleName(tr("Choices under the opening rule"));
    m_list->setHeaderLabels({tr("Move"), isOnOffers() ? tr("For Black") : tr("For you"), tr("Declare"),
                             tr("They should"), tr("Games"), tr("Offered, kept"), tr("In the record"),
                             tr("Depth")});
    m_list->headerItem()->setToolTip(WorthColumn, isOnOffers()
                                                      ? QString()
                                                      : tr("The chance of whoever places this stone, with "
                                                           "the colour that the other player leaves them."));
    for (const Column each : {DeclareColumn, ReplyColumn, GamesColumn, OffersColumn, RecordColumn}) {
        bool isUsed = false;
        for (int index = 0; index < m_list->topLevelItemCount(); ++index)
            isUsed |= !m_list->topLevelItem(index)->text(each).isEmpty();
        m_list->setColumnHidden(each, !isUsed);
    }
    for (int each = 0; each < DepthColumn; ++each) {
        m_list->resizeColumnToContents(each);
        m_list->setColumnWidth(each, m_list->columnWidth(each) + spacingStep);
    }
}

void OpeningCard::fill(QTreeWidgetItem& item, const Row& row) const
{
    const Theme& theme = Theme::of(palette());
    const PreparedRow prepared = row.prepared.value_or(PreparedRow{{row.point}});
    const QString worth = row.prepared ? PreparationWording::worth(prepared) : QString();
    const auto countIn = [&](const std::map<Point, qint64>& counts) {
        const auto found =
            counts.find(Mirrors(m_content.question.position.board()).representative(row.point).point());
        return found == counts.end() ? 0 : found->second;
    };
    const bool hasOffers =
        awaitsFifthMove(m_content.question.position) && countIn(m_content.counts.offered) > 0;
    item.setText(MoveColumn, StudyWording::line(prepared.line));
    item.setText(WorthColumn, row.prepared && prepared.isRough() ? u'(' + worth + u')' : worth);
    item.setText(DeclareColumn, prepared.advice.declare > 0 && !prepared.isLost()
                                    ? QString::number(prepared.advice.declare)
                                    : QString());
    item.setText(ReplyColumn, PreparationWording::choice(prepared.advice.choice));
    item.setText(GamesColumn, row.games > 0 ? QLocale().toString(row.games) : QString());
    item.setText(
        OffersColumn,
        hasOffers
            ? QString("%L1, %L2").arg(countIn(m_content.counts.offered)).arg(countIn(m_content.counts.kept))
            : QString());
    item.setText(RecordColumn, row.isInRecord ? "✓" : "");
    item.setText(DepthColumn,
                 row.prepared && !prepared.isLost() ? QString::number(prepared.depth) : QString());
    const QColor firmInk = prepared.isLost() ? theme.error : theme.ink;
    item.setForeground(WorthColumn, prepared.isRough() ? theme.quietInk : firmInk);
    item.setForeground(DepthColumn, theme.quietInk);
    item.setData(MoveColumn, Qt::AccessibleTextRole,
                 row.prepared ? PreparationWording::row(prepared) : toQString(row.point));
}

void OpeningCard::showChosen()
{
    const Row* row = chosenRow();
    const bool hasFourStones = awaitsFifthMove(m_content.question.position);
    const OpeningAdvice after = row && row->prepared ? row->prepared->advice : OpeningAdvice();
    const OpeningAdvice& charted = hasFourStones ? m_content.advice : after;
    m_chart->setFifths(charted.fifths, charted.offers);
    m_chart->setVisible(!charted.fifths.empty());

    QString text = PreparationWording::advice(m_content.advice);
    if (const QString sequel = hasFourStones ? QString() : PreparationWording::advice(after);
        !sequel.isEmpty())
        text =
            StudyWording::sentences(text.isEmpty() ? text : tr("Now: %1").arg(text),
                                    tr("After %1: %2").arg(StudyWording::line(row->prepared->line), sequel));
    if (text.isEmpty() && (!row || !row->prepared))
        text = m_content.isSearching
                   ? tr("Thinking…")
                   : tr("Press Analyse to see what each choice is worth under this opening rule.");
    text = StudyWording::sentences(OpeningWording::notes(m_content.recorded), text);
    m_advice->setText(StudyWording::sentences(text, PreparationWording::counts(m_content.counts)));
    m_advice->setToolTip(Qt::convertFromPlainText(m_advice->text(), Qt::WhiteSpaceNormal));
    m_keep->setText(tr("Add to the record"));
    m_keep->setToolTip(tr("With the number to declare, and the fifth moves to offer"));
    m_keep->setVisible(row && row->prepared);
}

} // namespace wuzi
