#include "ui/play/widgets/clock_editor.h"

#include "ui/kit/tenths_box.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

#include <array>

namespace wuzi {
namespace {

using EditedMinutes = std::chrono::duration<double, std::ratio<60>>;
using EditedSeconds = std::chrono::duration<double>;

constexpr double usualMainMinutes = 10;
constexpr double leastMainMinutes = 0.1;

} // namespace

ClockEditor::ClockEditor(QFormLayout& form)
    : QObject(&form),
      m_form(form),
      m_kind(new QComboBox),
      m_minutes(new TenthsBox),
      m_increment(new QSpinBox),
      m_period(new TenthsBox),
      m_periods(new QSpinBox)
{
    m_kind->addItems(
        {tr("None"), tr("Sudden death"), tr("Fischer increment"), tr("Time per move"), tr("Byo-yomi")});
    m_minutes->setRange(leastMainMinutes, EditedMinutes(TimeControl::longest).count());
    m_minutes->setValue(usualMainMinutes);
    m_minutes->setSuffix(tr(" min"));
    m_increment->setRange(1, 600);
    m_increment->setValue(5);
    m_increment->setSuffix(tr(" s"));
    m_period->setRange(0.1, 3600);
    m_period->setValue(30);
    m_period->setSuffix(tr(" s"));
    m_periods->setRange(1, TimeControl::mostPeriods);
    m_periods->setValue(3);
    form.addRow(tr("Clock"), m_kind);
    form.addRow(tr("Main time"), m_minutes);
    form.addRow(tr("Added each move"), m_increment);
    form.addRow(tr("Each move"), m_period);
    form.addRow(tr("Periods"), m_periods);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ClockEditor::showRows);
    connect(m_kind, &QComboBox::activated, this, [this](int kind) {
        const std::array<QWidget*, ByoYomi + 1> lastFields{m_kind, m_minutes, m_increment, m_period,
                                                           m_periods};
        emit kindChosen(lastFields.at(kind));
    });
    for (QDoubleSpinBox* box : {m_minutes, m_period})
        connect(box, &QDoubleSpinBox::valueChanged, this, &ClockEditor::changed);
    for (QSpinBox* box : {m_increment, m_periods})
        connect(box, &QSpinBox::valueChanged, this, &ClockEditor::changed);
    showRows();
}

TimeControl ClockEditor::control() const
{
    const auto main = std::chrono::round<std::chrono::milliseconds>(EditedMinutes(m_minutes->value()));
    const auto period = std::chrono::round<std::chrono::milliseconds>(EditedSeconds(m_period->value()));
    switch (m_kind->currentIndex()) {
    case SuddenDeath: return {main};
    case Fischer: return {main, std::chrono::seconds(m_increment->value())};
    case PerMove: return {.periods = 1, .period = period};
    case ByoYomi: return {.main = main, .periods = m_periods->value(), .period = period};
    default: return {};
    }
}

void ClockEditor::setControl(const TimeControl& control)
{
    Kind kind = None;
    if (control.main.count() > 0) {
        kind = SuddenDeath;
        m_minutes->setValue(EditedMinutes(control.main).count());
    }
    if (control.increment.count() > 0) {
        kind = Fischer;
        m_increment->setValue(qRound(EditedSeconds(control.increment).count()));
    }
    if (control.periods > 0) {
        kind = kind == None && control.periods == 1 ? PerMove : ByoYomi;
        m_period->setValue(EditedSeconds(control.period).count());
        m_periods->setValue(control.periods);
    }
    m_kind->setCurrentIndex(kind);
    if (kind == ByoYomi && control.main.count() == 0)
        m_minutes->setValue(0);
}

void ClockEditor::showRows()
{
    const int kind = m_kind->currentIndex();
    // Only byo-yomi can do without main time.
    if (kind != ByoYomi && m_minutes->value() == 0)
        m_minutes->setValue(usualMainMinutes);
    m_minutes->setMinimum(kind == ByoYomi ? 0 : leastMainMinutes);
    m_form.setRowVisible(m_minutes, kind != None && kind != PerMove);
    m_form.setRowVisible(m_increment, kind == Fischer);
    m_form.setRowVisible(m_period, kind >= PerMove);
    m_form.setRowVisible(m_periods, kind == ByoYomi);
    emit changed();
}

} // namespace wuzi
