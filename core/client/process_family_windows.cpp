#include "core/client/process_family.h"

#include <qt_windows.h>

namespace wuzi {

struct ProcessFamily::Hold {
    /// The system ends a job's processes when its last handle is closed, which a kill does too.
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    /// QProcess's own, which it fills in.
    const PROCESS_INFORMATION* started = nullptr;
};

ProcessFamily::ProcessFamily(QProcess& process) : m_process(process), m_hold(std::make_unique<Hold>())
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // Without the second, a crashed engine would wait in a dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(m_hold->job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    process.setCreateProcessArgumentsModifier([this](QProcess::CreateProcessArguments* arguments) {
        // It must start nothing before it is in the job, and Ctrl+C is not meant for it.
        arguments->flags |= CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP;
        m_hold->started = arguments->processInformation;
    });
}

ProcessFamily::~ProcessFamily()
{
    CloseHandle(m_hold->job);
}

void ProcessFamily::adopt()
{
    AssignProcessToJobObject(m_hold->job, m_hold->started->hProcess);
    ResumeThread(m_hold->started->hThread);
}

qint64 ProcessFamily::bytesWritten() const
{
    JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION counts{};
    QueryInformationJobObject(m_hold->job, JobObjectBasicAndIoAccountingInformation, &counts, sizeof counts,
                              nullptr);
    return static_cast<qint64>(counts.IoInfo.WriteTransferCount);
}

void ProcessFamily::killAll()
{
    m_process.kill();
    TerminateJobObject(m_hold->job, 1);
}

} // namespace wuzi
