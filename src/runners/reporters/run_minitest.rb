# Loads the test files named in the arguments and runs them with a reporter. Rails tests run this way too.
require "json"
require "minitest"

module SlicegateReporter
  ENTRIES = []
  WANTED = JSON.parse(ENV.fetch("SLICEGATE_SELECT"))

  def record(result)
    failure = result.failure
    ENTRIES << {
      file: File.expand_path(result.source_location.first),
      suite: [result.klass.to_s],
      # The number of an `it` changes when another is added above it.
      name: result.name.sub(/\Atest_\d{4}_/, "").scrub,
      status: result.skipped? ? "skipped" : failure ? "failed" : "passed",
      message: failure&.message&.scrub,
    }
    super
    raise Interrupt if failure && !result.skipped? && WANTED["untilFailure"] && Thread.current == Thread.main
  end

  def report

    File.write(ENV.fetch("SLICEGATE_REPORT"), [*ENTRIES, { end: true }].map { |entry| JSON.generate(entry) }.join("\n"))
    super
  end

  def passed?
    super && ENTRIES.none? { |entry| entry[:unloaded] }
  end
end
Minitest::CompositeReporter.prepend SlicegateReporter

files = ARGV.shift(ARGV.size)
files = Dir["test/**/{*_test,test_*}.rb"].grep_v(%r{\Atest/(system|dummy|fixtures)/|/test_helper\.rb\z}).sort if files.empty?
files.each do |file|
  require File.expand_path(file)
rescue Exception => error
  warn "#{file} did not load: #{error.class}: #{error.message}"
  SlicegateReporter::ENTRIES << { unloaded: File.expand_path(file), message: "#{error.class}: #{error.message}".scrub }
end
pattern = SlicegateReporter::WANTED["pattern"]
ARGV.push("-n", "/#{pattern}/") unless pattern.empty?
Minitest.autorun
