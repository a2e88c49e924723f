#include "ui/play/widgets/match_dialog.h"

#include "core/text/wording.h"
#include "ui/kit/tenths_box.h"
#include "ui/play/widgets/player_box.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace wuzi {

MatchDialog::MatchDialog(Variant variant, const QStringList& engines, QWidget* parent)
    : QDialog(parent),
      m_first(new PlayerBox(engines, false, this)),
      m_second(new PlayerBox(engines, false, this)),
      m_rule(new QComboBox(this)),
      m_size(new QSpinBox(this)),
      m_start(new QComboBox(this)),
      m_games(new QSpinBox(this)),
      m_seconds(new TenthsBox(this))
{
    setWindowTitle(tr("Engine match"));
    m_first->setChoice(PlayerChoice::computer(PlayerChoice::maxLevel));
    m_second->setCurrentIndex(m_second->count() - (engines.isEmpty() ? 2 : 1));
    m_size->setRange(minProtocolBoardSize, maxBoardSize);
    m_size->setValue(variant.size);
    connect(m_rule, &QComboBox::currentIndexChanged, this, [this](int index) {
        const int onlySize = ruleTable.at(index).onlySize;
        m_size->setEnabled(onlySize == 0);
        if (onlySize > 0)
            m_size->setValue(onlySize);
    });
    for (const Rule rule : allRules)
        m_rule->addItem(Wording::rule(rule));
    m_rule->setCurrentIndex(static_cast<int>(variant.rule));
    m_start->addItems({tr("Balanced openings"), tr("The 26 Renju openings"), tr("The openings of a file…")});
    m_games->setRange(1, 1000);
    m_games->setSingleStep(2);
    m_games->setValue(10);
    m_seconds->setRange(0.3, 600);
    m_seconds->setValue(1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("&Start"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&First:"), m_first);
    form->addRow(tr("Sec&ond:"), m_second);
    form->addRow(tr("&Rule:"), m_rule);
    form->addRow(tr("Board si&ze:"), m_size);
    form->addRow(tr("S&tart from:"), m_start);
    form->addRow(tr("&Games:"), m_games);
    form->addRow(tr("Seconds a &move:"), m_seconds);
    form->addRow(buttons);
}

void MatchDialog::showMatch(const GameSetup& setup, int games)
{
    m_first->setChoice(setup.black);
    m_second->setChoice(setup.white);
    m_size->setValue(setup.variant.size);
    m_rule->setCurrentIndex(static_cast<int>(setup.variant.rule));
    m_games->setValue(games);
    m_seconds->setValue(std::chrono::duration<double>(setup.clock.period).count());
}

GameSetup MatchDialog::setup() const
{
    return {{allRules.at(m_rule->currentIndex()), m_size->value()},
            m_first->choice(),
            m_second->choice(),
            {start() == Start::Balanced ? Protocol::Balanced : Protocol::Free},
            {.periods = 1, .period = std::chrono::milliseconds(qRound(1000 * m_seconds->value()))}};
}

void MatchDialog::startFromPosition(Variant variant)
{
    setWindowTitle(tr("Play out this position"));
    m_rule->setCurrentIndex(static_cast<int>(variant.rule));
    m_size->setMinimum(minBoardSize);
    m_size->setValue(variant.size);
    m_start->addItem(tr("The position on the board"));
    m_start->setCurrentIndex(static_cast<int>(Start::Position));
    m_games->setValue(2);
    for (QWidget* fixed : QWidgetList{m_rule, m_size, m_start})
        fixed->setEnabled(false);
}

MatchDialog::Start MatchDialog::start() const
{
    return static_cast<Start>(m_start->currentIndex());
}

int MatchDialog::games() const
{
    return m_games->value();
}

} // namespace wuzi
