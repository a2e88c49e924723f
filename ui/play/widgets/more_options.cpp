#include "ui/play/widgets/more_options.h"

#include "core/game/opening_wording.h"
#include "core/text/wording.h"
#include "ui/board/thumbnail.h"
#include "ui/play/widgets/clock_editor.h"
#include "ui/play/widgets/player_box.h"

#include <QAbstractItemView>
#include <QFormLayout>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace wuzi {

MoreOptions::MoreOptions(const QStringList& engines, QWidget* parent)
    : QWidget(parent),
      m_form(new QFormLayout(this)),
      m_black(new PlayerBox(engines, true, this)),
      m_white(new PlayerBox(engines, true, this)),
      m_rule(new QComboBox(this)),
      m_size(new QSpinBox(this)),
      m_protocol(new QComboBox(this)),
      m_named(new QComboBox(this))
{
    for (const Rule rule : allRules)
        m_rule->addItem(Wording::rule(rule));
    m_size->setRange(minBoardSize, maxBoardSize);
    m_size->setKeyboardTracking(false);
    addNamedOpenings();
    m_form->setContentsMargins({});
    m_form->addRow(tr("Black"), m_black);
    m_form->addRow(tr("White"), m_white);
    m_form->addRow(tr("Rule"), m_rule);
    m_form->addRow(tr("Board size"), m_size);
    m_form->addRow(tr("Opening rule"), m_protocol);
    m_form->addRow(tr("Start from"), m_named);
    m_clock = new ClockEditor(*m_form);
    for (QComboBox* box : findChildren<QComboBox*>())
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    const auto announceChange = [this] { announce(m_opening); };
    for (QComboBox* box : std::initializer_list<QComboBox*>{m_black, m_white, m_rule})
        connect(box, &QComboBox::currentIndexChanged, this, announceChange);
    connect(m_size, &QSpinBox::valueChanged, this, announceChange);
    connect(m_clock, &ClockEditor::changed, this, announceChange);
    connect(m_clock, &ClockEditor::kindChosen, this, &MoreOptions::rowsAppeared);
    for (QComboBox* box : {m_protocol, m_named}) {
        connect(box, &QComboBox::activated, this, [this, box] {
            announce(OpeningChoice::parse(box->currentData().toString()).value_or(OpeningChoice()));
        });
    }
}

void MoreOptions::addNamedOpenings()
{
    const int side = fontMetrics().height() * 3;
    m_named->addItem(tr("An empty board"));
    for (int index = 0; index < RenjuOpening::count; ++index) {
        const OpeningChoice choice{.named = RenjuOpening{index}};
        const GameRecord record = GameRecord::fromMoves({}, choice.named->moves());
        QPixmap picture(QSize(side, side) * 2);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintThumbnail(painter, picture.rect().adjusted(4, 4, -4, -4),
                       record.positionAt(record.tree.endOfLine(NodeId::Root)).board(), BoardStyle().theme);
        painter.end();
        m_named->addItem(picture, OpeningWording::name(choice), choice.toString());
    }
    // Only the open list has room for pictures this large.
    m_named->view()->setIconSize({side, side});
}

void MoreOptions::showSetup(const GameSetup& setup, bool offersPlayers, bool offersVariant)
{
    const QScopedValueRollback showing(m_isShowing, true);
    m_opening = setup.opening;
    m_black->setChoice(setup.black);
    m_white->setChoice(setup.white);
    m_rule->setCurrentIndex(static_cast<int>(setup.variant.rule));
    m_size->setValue(setup.variant.size);
    m_size->setEnabled(traitsOf(setup.variant.rule).onlySize == 0);
    m_protocol->clear();
    for (const Protocol protocol : allProtocols) {
        if (const OpeningChoice choice{protocol}; choice.fits(setup.variant))
            m_protocol->addItem(OpeningWording::name(choice), choice.toString());
    }
    for (QComboBox* box : {m_protocol, m_named})
        box->setCurrentIndex(std::max(0, box->findData(setup.opening.toString())));
    m_named->setEnabled(setup.variant.size == defaultBoardSize);
    if (m_clock->control() != setup.clock)
        m_clock->setControl(setup.clock);
    for (QWidget* field : QWidgetList{m_black, m_white})
        setRowVisible(field, offersPlayers);
    for (QWidget* field : QWidgetList{m_rule, m_size, m_protocol, m_named})
        setRowVisible(field, offersVariant);
}

void MoreOptions::addRow(const QString& label, QWidget* field)
{
    m_form->addRow(label, field);
}

void MoreOptions::setRowVisible(QWidget* field, bool isVisible)
{
    m_form->setRowVisible(field, isVisible);
}

void MoreOptions::announce(const OpeningChoice& opening)
{
    if (m_isShowing)
        return;
    const RuleTraits& traits = ruleTable.at(m_rule->currentIndex());
    const Variant variant{traits.rule, traits.onlySize > 0 ? traits.onlySize : m_size->value()};
    emit changed({variant, m_black->choice(), m_white->choice(),
                  opening.fits(variant) ? opening : OpeningChoice(), m_clock->control()});
}

} // namespace wuzi
