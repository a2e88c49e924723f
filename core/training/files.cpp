#include "core/training/files.h"

#include <sstream>

namespace wuzi::training {

std::string contentsOf(const std::filesystem::path& file)
{
    const std::ifstream in(file, std::ios::binary);
    if (!in)
        throw std::runtime_error("Cannot read " + file.string());
    return (std::ostringstream() << in.rdbuf()).str();
}

void replaceFile(const std::filesystem::path& file, std::string_view bytes)
{
    const std::filesystem::path draft = std::filesystem::path(file) += ".part";
    if (!(std::ofstream(draft, std::ios::binary) << bytes << std::flush))
        throw std::runtime_error("Cannot write " + file.string());
    std::filesystem::rename(draft, file);
}

GrowingFile::GrowingFile(std::filesystem::path file) : m_file(std::move(file)), m_out(m_file, std::ios::app)
{
    addLine({});
}

void GrowingFile::addLine(std::string_view line)
{
    m_out << line << std::endl;
    if (!m_out)
        throw std::runtime_error("Cannot write " + m_file.string());
}

} // namespace wuzi::training
